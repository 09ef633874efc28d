import { worstOf } from '../../../../machines/classroom/result.ts';
import { answerRound, type RoundExample } from '../../../../machines/classroom/tasks/encounter/examples.ts';
import { bothSides, mapPair, type Pair, type Side, sum } from '../../../../machines/lists.ts';
import { type Attribute, attributes } from '../../../../machines/roster/character.ts';
import { isBroken } from '../../runs/broken-runs.ts';
import { foundIn } from '../../runs/evidence/evidence.ts';
import { firstOf } from '../../runs/evidence/lines.ts';
import { tieBreaker } from '../../runs/evidence/tests.ts';
import { type Judgement, pass, unsure } from '../../runs/result.ts';
import { slipInRound, valuesClue } from './clues.ts';
import type { ObservedRound } from './observing.ts';
import {
  type EncounterSetup,
  failedRound,
  isComplete,
  isStoppedAtThrow,
  type PlayedRound,
} from './playing.ts';
import type { ReadableSetup, Reading } from './reading.ts';
import type { RoundCase } from './rounds.ts';
import { explain } from './slips.ts';
import { winnersIn } from './throws.ts';

export interface ObservedCase extends ObservedRound {
  readonly round: RoundCase;
}

/** The rounds of one kind: those that were played, and those that the program would not play. */
export interface Observations {
  readonly played: readonly ObservedCase[];
  readonly refused: readonly RoundCase[];
}

const sizeOf = ({ characters }: RoundExample) =>
  sum(characters.map(({ strength, skill }) => strength + skill));

const listed = ({ names }: EncounterSetup, attribute: Attribute, values: Pair<string | number | undefined>) =>
  bothSides
    .flatMap((side) => (values[side] === undefined ? [] : `${names[side]} has ${attribute} ${values[side]}`))
    .join(', and ');

const readBoth = (setup: ReadableSetup, round: ObservedRound, attribute: Attribute) =>
  mapPair(bothSides, (side: Side) => setup.read(round, attribute, side));

/** A value is given a name only if the program gave it one. */
function describeShown(setup: EncounterSetup, attribute: Attribute, readings: Pair<Reading>): string {
  const texts = mapPair(readings, ({ number }) => number?.text);
  return readings.every(({ number }) => !number || number.side !== undefined)
    ? listed(setup, attribute, texts)
    : `Values of ${attribute}: ${[...new Set(texts)].filter(Boolean).join(', ')}`;
}

export const cutShort = ({ round, run }: PlayedRound & { round: RoundCase }) =>
  unsure(`It did not get to the end of one test round (${round.name}).`, run);

const refusalIn = (setup: EncounterSetup, { refused: [round] }: Observations) =>
  round &&
  unsure(
    `It ${setup.rolled ? 'makes up its own characters, so the marker cannot try' : 'would not play'} one test round (${round.name}).`,
    setup.accepted,
  );

/** The code suggests why old values are shown but does not prove it, so the hint is worded as advice. */
const localChangeIn = ({ program }: EncounterSetup) =>
  program.code.localChanges().length > 0
    ? ' A variable that is changed inside a function keeps its old value outside. Return the new one, and store it.'
    : '';

export function judgeAttribute(
  setup: ReadableSetup,
  rounds: Observations,
  attribute: Attribute,
  /** These rounds only help to tell one mistake from another. */
  earlier: readonly ObservedCase[],
): Judgement {
  const withReadings = (seen: ObservedCase) => ({ ...seen, readings: readBoth(setup, seen, attribute) });
  const all = rounds.played.map(withReadings);
  const wrong = all
    .filter(({ readings }) => readings.some(({ is }) => is === 'wrong'))
    .sort((one, other) => sizeOf(one.example) - sizeOf(other.example));
  // A round in which both modifiers count is the easier one to follow.
  const smallest = wrong.find(({ round }) => round.isNormal) ?? wrong[0];
  if (smallest) {
    const { example, round, readings } = smallest;
    const [side, ...others] = bothSides.filter((each) => readings[each].is === 'wrong');
    const whose = side !== undefined && others.length === 0 ? ` for ${setup.names[side]}` : '';
    const slip =
      explain([...all, ...earlier.map(withReadings)], attribute, setup.names) ??
      `The ${attribute} that is shown${whose} after the round is wrong.`;
    const isOld = bothSides.every(
      (each) => readings[each].number?.value === example.characters[each][attribute],
    );
    const after = mapPair(answerRound(example).after, (each) => each[attribute]);
    // Small values often equal each other by chance, so the line is looked for in the same round with large ones.
    const wide = earlier.map(withReadings).find((each) => each.round === round) ?? smallest;
    const shown = mapPair(wide.readings, (each) =>
      each.is === 'wrong' ? Number(each.number.text) : undefined,
    );
    return failedRound(setup, smallest, {
      expected: listed(setup, attribute, after),
      got: describeShown(setup, attribute, readings),
      slip: `${slip}${isOld ? localChangeIn(setup) : ''}`,
      clue: firstOf(slipInRound, foundIn(wide.run, valuesClue(wide.example, attribute, shown))),
    });
  }
  const doubts = all.map((seen) => {
    const doubt = (words: string) => unsure(`The new ${attribute} ${words} (${seen.round.name}).`, seen.run);
    if (seen.readings.every(({ is }) => is === 'right')) return undefined;
    if (isBroken(seen.run)) return cutShort(seen);
    if (seen.readings.some(({ is }) => is === 'unclear'))
      return doubt('is given the wrong name, or is shown next to a different value');
    // A program may show only the values that change.
    const hasNothingToShow = answerRound(seen.example).modifiers[attribute] === 0 && isComplete(seen);
    return hasNothingToShow ? undefined : doubt('of both characters was not found in the output');
  });
  const right = pass(`${all.length} rounds were right.`, all[0]?.run ?? setup.accepted);
  return worstOf([...doubts, refusalIn(setup, rounds)]) ?? right;
}

function judgeTie(setup: ReadableSetup, tie: ObservedCase, plain: readonly ObservedCase[]) {
  const { example, run, lines } = tie;
  const typed = example.characters.flatMap(({ strength, skill }) => [strength, skill]);
  const all = attributes.map((attribute) => ({ attribute, readings: readBoth(setup, tie, attribute) }));
  // If the wrong variable is printed after other rounds too, that is a fault of the attribute and not of the tie.
  const isWrongElsewhere = (attribute: Attribute, side: Side) =>
    plain.some((each) => setup.read(each, attribute, side).is === 'wrong');
  const changed = all.find(({ attribute, readings }) =>
    bothSides.some((side) => {
      const { is, number } = readings[side];
      return is === 'wrong' && !(typed.includes(number.value) && isWrongElsewhere(attribute, side));
    }),
  );
  if (changed) {
    const { attribute, readings } = changed;
    const before = mapPair(example.characters, (each) => each[attribute]);
    const changes = bothSides.map((side) => (readings[side].number?.value ?? before[side]) - before[side]);
    const winner = changes.findIndex((change) => change > 0);
    const { modifiers } = answerRound(example);
    const isEachChanged = all.every(
      (each) => modifiers[each.attribute] === 0 || each.readings.some(({ is }) => is !== 'right'),
    );
    const fault =
      winner >= 0 && sum(changes) === 0 && isEachChanged
        ? `A tie counts as a win for ${setup.names[winner]}`
        : `After a tie, a ${attribute} is not what it was`;
    return failedRound(setup, tie, {
      expected: `No change: ${listed(setup, attribute, before)}`,
      got: describeShown(setup, attribute, readings),
      slip: `${fault}. Equal throws should change nothing.`,
      clue: firstOf(tieBreaker, slipInRound),
    });
  }
  if (!isComplete(tie)) return cutShort(tie);
  if (all.some(({ readings }) => readings.some(({ is }) => is === 'wrong' || is === 'unclear')))
    return unsure('It is not clear which values the characters have after a tie.', run);
  if (isStoppedAtThrow(run) && !plain.some((each) => isStoppedAtThrow(each.run)))
    return unsure('After a tie it throws again. In the task, a tie ends the round and changes nothing.', run);
  if (new Set(winnersIn(lines)).size === 1 && !/\b(?:tie|draw|same|equal)/.test(lines.join()))
    return unsure('A tie changes nothing, but a winner is named.', run);
  return pass('Nothing changed.', run);
}

export const judgeTies = (setup: ReadableSetup, ties: Observations, plain: readonly ObservedCase[]) =>
  worstOf([...ties.played.map((tie) => judgeTie(setup, tie, plain)), refusalIn(setup, ties)]);
