import { swingOf } from '../../../machines/encounter/rules.ts';
import { isFirstAttempt } from '../../../machines/gauntlet/daily.ts';
import type { GauntletSession } from '../../../machines/gauntlet/game.ts';
import type { GauntletState } from '../../../machines/gauntlet/machine.ts';
import { choiceIn } from '../../../machines/gauntlet/moves.ts';
import { type Foe, fullName, gateCount } from '../../../machines/gauntlet/road.ts';
import {
  type Fight,
  fightOf,
  type GauntletSetup,
  gatesPassed,
  heroSide,
  latestFight,
  priceOf,
  prizeOf,
  type Run,
  recruitOf,
  stakeOf,
} from '../../../machines/gauntlet/rules.ts';
import { isRoll } from '../../../machines/play/game.ts';
import type { Character } from '../../../machines/roster/character.ts';
import type { Announcement, GameText } from '../../text/game-text.ts';

export const gateNumber = (run: Run) => Math.min(gatesPassed(run) + 1, gateCount);
export const heroTitle = ({ name, recruit }: Run) => (recruit ? `${name} the ${recruit.name}` : name);

export const describeRecruit = ({ name, strength, skill }: Character) =>
  `${name}, strength ${strength}, skill ${skill}`;
export const describeFoe = (foe: Foe) =>
  `${fullName(foe)}, strength ${foe.strength}, cost ${priceOf(foe)}, prize ${prizeOf(foe)}`;

export function occasion({ day, practice, perfect }: GauntletSetup): string {
  const notes = [day && `daily ${day}`, practice && 'practice', perfect && 'perfect play'];
  return notes.filter(Boolean).join(', ');
}

/** A row of the saved list has no room for both a date and a note. */
function briefOccasion(setup: GauntletSetup): string {
  if (setup.day === undefined || isFirstAttempt(setup)) return occasion(setup);
  return `daily, ${occasion({ ...setup, day: undefined })}`;
}

export const resultOf = (run: Run) =>
  run.fight
    ? `${run.name} falls to ${fullName(run.fight.foe)} at gate ${gateNumber(run)}`
    : `${run.name} is through all five gates`;

function roundResult({ name }: Run, { foe, last, strengths }: Fight): string {
  if (!last) return '';
  const swing = swingOf(...last.dice);
  if (swing === 0) return 'A tie.';
  return `${swing > 0 ? foe.name : name} loses ${stakeOf(last)}: strength ${strengths.join(' to ')}.`;
}

function afterThrow(state: GauntletState): string {
  const run = state.context;
  if (state.hasTag('midTurn')) return '';
  if (state.hasTag('deadly')) return 'That would kill.';
  if (!state.matches({ fighting: 'landed' })) return roundResult(run, latestFight(run));
  const fight = fightOf(run);
  return fight.dice[0] === fight.dice[1] ? 'The dice are level.' : `That would lose ${stakeOf(fight)}.`;
}

function newsOf(state: GauntletState): string | undefined {
  const run = state.context;
  if (state.hasTag('finished')) return `${resultOf(run)}.`;
  if (!state.matches('gateWon')) return undefined;
  const { foe } = latestFight(run);
  return `${fullName(foe)} falls. The prize is ${prizeOf(foe)} skill, which makes ${run.purse}.`;
}

function cellsOf({ state, before, log }: GauntletSession): string[] {
  const run = state.context;
  const earlier = before?.state.context ?? run;
  const { fight } = earlier;
  const place = `Gate ${gateNumber(earlier)}${fight ? `, round ${fight.round}` : ''}:`;
  const choice = choiceIn(log);
  switch (choice?.type) {
    case 'KEEP':
      return [
        'Recruit:',
        `${run.name} is the ${recruitOf(run).name}.`,
        `Strength ${recruitOf(run).strength}, skill ${run.purse}.`,
      ];
    case 'WALK_ON':
      return [place, `${run.name} walks on.`];
    case 'CHALLENGE':
      return [place, `${run.name} picks a foe.`, `${describeFoe(fightOf(run).foe)}.`];
    case 'THROW_AGAIN': {
      const { foe } = fightOf(run);
      const whose = choice.side === heroSide ? run.name : foe.name;
      return [place, `${run.name} pays ${priceOf(foe)}.`, `${whose} throws again. Skill left: ${run.purse}.`];
    }
    case 'STAND':
      return [place, `${run.name} lets it stand.`, afterThrow(state)];
    case undefined: {
      const thrower = fight?.dice[heroSide] === undefined ? run.name : fight.foe.name;
      return [
        place,
        log.last && isRoll(log.last) ? `${thrower} throws ${log.last.face}.` : '',
        afterThrow(state),
      ];
    }
  }
}

const narrate = (session: GauntletSession): Announcement => ({
  cells: cellsOf(session),
  news: newsOf(session.state),
});

export const gauntletText: GameText<GauntletSetup, GauntletState> = {
  title: 'The Gauntlet',
  who: (setup) => [setup.name, occasion(setup)].filter(Boolean).join(', '),
  narrate,
  standing: ({ setup, state: { context: run } }) =>
    [`${run.name} ${gatesPassed(run)} of ${gateCount} gates`, briefOccasion(setup)].filter(Boolean),
  result: ({ state }) => resultOf(state.context),
};
