import { useMemo } from 'react';
import { type Attribute, attributes } from '../../../machines/characters/rules.ts';
import { d6 } from '../../../machines/dice/numbered.ts';
import { encounterOdds } from '../../../machines/encounter/odds.ts';
import { type Encounter, nextModifiers, outcomeOf } from '../../../machines/encounter/rules.ts';
import { bothSides, mapPair, type Side } from '../../../machines/lists.ts';
import { isMidTurn } from '../../../machines/play/session.ts';
import { useServices } from '../../app/services.ts';
import { bind } from '../../components/bindings.ts';
import { table } from '../../drawing/columns.ts';
import { atLeast, labelled, type Size, wrap } from '../../drawing/fit.ts';
import { lineChart } from '../../drawing/line-chart.ts';
import { paint, sidePaints } from '../../drawing/paint.ts';
import { describeEncounter, differenceIn, endingOf, roundWinner } from '../../narration/encounter.ts';
import { useRoster } from '../characters/use-roster.ts';
import { useStoring } from '../characters/use-storing.ts';
import { GameScreen } from '../game/game-screen.tsx';
import { latestPair, type Stage } from '../game/stage.ts';
import { encounterSidebar } from './sidebar.ts';

/** The last round, or the one in hand while its second throw is awaited. */
function working(encounter: Encounter, width: number): string[] {
  const { fighters, rounds, firstThrow } = encounter;
  const round = firstThrow === undefined ? rounds.at(-1) : undefined;
  const before = round?.before ?? fighters;
  const modifiers = round?.modifiers ?? nextModifiers(encounter);
  const throws = round?.throws ?? [firstThrow];
  const change = (side: Side, attribute: Attribute) =>
    `${before[side][attribute]}${round ? ` → ${paint.strong(`${round.after[side][attribute]}`)}` : ''}`;
  const figures = table(
    [
      ['Throw', 'Strength', '   Skill'].map((heading) => paint.faint(heading)),
      ['', ...attributes.map((attribute) => differenceIn(before, attribute))],
      ['', ...attributes.map((attribute) => modifiers[attribute])],
      ...bothSides.map((side) => [
        throws[side] ?? '',
        ...attributes.map((attribute) => change(side, attribute)),
      ]),
    ],
    'rrr',
  );
  const labels = [
    '',
    'Difference',
    'Modifier',
    ...mapPair(before, ({ name }, side) => sidePaints[side](name)),
  ];
  return labelled(labels, figures, width);
}

function verdict(encounter: Encounter): string {
  const ending = endingOf(encounter);
  const round = encounter.firstThrow === undefined ? encounter.rounds.at(-1) : undefined;
  if (ending) return paint.marked(ending);
  return round ? roundWinner(round) : 'The higher throw adds the modifiers, and the lower subtracts them.';
}

/** The rounds before the one in view, for where a chart would be too flat to read. */
function earlierRounds({ rounds, firstThrow }: Encounter, { height }: Size): string[] {
  const to = firstThrow === undefined ? Math.max(0, rounds.length - 1) : rounds.length;
  const from = Math.max(0, to - height);
  const rows = rounds
    .slice(from, to)
    .map(({ throws, after }, index) => [
      `Round ${from + index + 1}`,
      `threw ${throws.join(' and ')}`,
      ...after.map(({ strength, skill }) => `${strength}/${skill}`),
    ]);
  return table(rows.reverse(), 'llrr').map((row) => paint.faint(row));
}

function strengthChart({ fighters, rounds }: Encounter, room: Size): string[] {
  const stages = [rounds[0]?.before ?? fighters, ...rounds.map(({ after }) => after)];
  const series = mapPair(fighters, ({ name }, side) => ({
    name,
    paint: sidePaints[side],
    values: stages.map((pair) => pair[side].strength),
  }));
  return lineChart(
    { title: 'Strength', series, steps: 10 * Math.ceil(stages.length / 10), unit: 'rounds' },
    room,
  );
}

export function EncounterGame({ stage }: { stage: Stage<'encounter'> }) {
  const { navigation } = useServices();
  const { session, ahead, replayed } = stage;
  const encounter = session.state.context;
  const { fighters, rounds, suddenDeath } = encounter;
  const odds = useMemo(
    () => encounterOdds({ fighters, suddenDeath }, rounds.length),
    [fighters, suddenDeath, rounds],
  );
  const storing = useStoring(fighters);
  const { notices } = useRoster();
  const outcome = outcomeOf(encounter);
  const isBetweenRounds = rounds.length > 0 && !isMidTurn(session);
  const stored = isBetweenRounds && !replayed ? storing.news : '';
  const offersBout = isBetweenRounds && outcome === 'stalemate' && !replayed;
  const advice = stored || (offersBout ? 'Press d to settle it by sudden death.' : '');
  const round = `Round ${isBetweenRounds ? rounds.length : rounds.length + 1}`;
  const bout = { ...session, setup: { fighters, suddenDeath: true } };
  return (
    <GameScreen
      stage={stage}
      title={[round, suddenDeath && 'sudden death', outcome === 'stalemate' && outcome]
        .filter(Boolean)
        .join(', ')}
      sidebar={encounterSidebar(encounter, odds)}
      notices={notices}
      keys={[
        offersBout && bind('d', 'sudden death', () => navigation.send({ type: 'PLAY', plan: bout })),
        isBetweenRounds && bind('w', 'store', storing.store),
      ]}
      slots={bothSides.map((side) => ({
        label: fighters[side].name,
        die: d6,
        index: latestPair(ahead) + side,
      }))}
      whose={fighters[isMidTurn(session) ? 1 : 0].name}
      blocks={(width) => [
        atLeast(2, [...wrap(verdict(encounter), width), ...(advice ? [paint.faint(advice)] : [])]),
        working(encounter, width),
      ]}
      chart={(room) => (room.height < 9 ? earlierRounds : strengthChart)(encounter, room)}
      spoken={[`${describeEncounter(session.setup)}.`, stored]}
    />
  );
}
