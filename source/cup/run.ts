import { championOf, decidedIn, queueOf } from '../../machines/cup/cup.ts';
import { resultOf, startFixture } from '../../machines/cup/games.ts';
import { startCup } from '../../machines/cup/machine.ts';
import { type CupPlan, type Entrant, formats, startLimits, usualBowling } from '../../machines/cup/plan.ts';
import { tableOf } from '../../machines/cup/table.ts';
import { InputError, parseWhole } from '../../machines/input.ts';
import { at } from '../../machines/lists.ts';
import { parseName, sameName } from '../../machines/names.ts';
import type { Report } from '../commands/report.ts';
import { table } from '../drawing/columns.ts';
import { type Options, seedFrom } from '../options.ts';
import {
  cupName,
  cupTitle,
  gameName,
  newsOf,
  resultInWords,
  stageOf,
  tableAlign,
  tableHeadings,
  tableRow,
  tieBreaksIn,
} from './text.ts';

interface CupOptions extends Options {
  readonly league?: boolean;
  readonly knockout?: boolean;
  readonly bowling?: boolean;
  readonly headStart?: readonly string[];
}

function withHeadStart(players: readonly Entrant[], text: string): Entrant[] {
  const [name = '', runs, extra] = text.split(':');
  const place = players.findIndex((each) => sameName(each.name, name.trim()));
  if (place < 0 || runs === undefined || extra !== undefined)
    throw new InputError(`--head-start takes a player's name and runs, as in Asha:5; not "${text}".`);
  return players.with(place, { ...at(players, place), headStart: parseWhole(runs, startLimits) });
}

function planFrom(names: readonly string[], options: CupOptions): CupPlan {
  const { bowling, headStart = [] } = options;
  const [format, another] = formats.filter((each) => options[each]);
  if (!format || another) throw new InputError('Give one of --league and --knockout.');
  if (headStart.length > 0 && !bowling)
    throw new InputError('--head-start is for a cup with bowling. Add --bowling.');
  const players = names.map((name): Entrant => ({ name: parseName(name), strategy: 'perfect' }));
  return {
    format,
    players: headStart.reduce(withHeadStart, players),
    bowling: bowling ? usualBowling : undefined,
    dice: 'virtual',
    seed: seedFrom(options),
  };
}

export function runCup(names: readonly string[], options: CupOptions): Report {
  const plan = planFrom(names, options);
  const chart = startCup(plan);
  while (!championOf(chart.getSnapshot().context)) {
    const next = at(queueOf(chart.getSnapshot().context), 0);
    chart.send(resultOf(next, startFixture(plan, next)));
  }
  const cup = chart.getSnapshot().context;
  const standings = plan.format === 'league' ? tableOf(plan, cup.fixtures) : undefined;
  const results = decidedIn(cup).map(resultInWords);
  const tableLines = standings && [
    '',
    ...table([tableHeadings, ...standings.map((row, place) => tableRow(row, place))], tableAlign),
    ...tieBreaksIn(standings),
    '',
  ];
  return {
    json: {
      format: plan.format,
      bowling: plan.bowling !== undefined,
      seed: plan.seed,
      winner: championOf(cup)?.name,
      fixtures: decidedIn(cup).map((fixture) => ({
        stage: stageOf(fixture),
        players: fixture.players.map(({ name }) => name),
        winner: fixture.winner?.name ?? null,
        games: fixture.games,
      })),
      table: standings?.map(({ player, splitBy = null, ...row }) => ({ name: player.name, ...row, splitBy })),
    },
    text: () => [
      `${cupTitle}: ${cupName(plan)}. ${gameName(plan)} (seed ${plan.seed})`,
      '',
      ...results.toSpliced(-1, 0, ...(tableLines ?? [])),
      newsOf(cup),
    ],
  };
}
