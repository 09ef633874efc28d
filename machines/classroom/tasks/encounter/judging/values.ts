import { bothSides, countOf, mapPair, otherSide, type Side, sum } from '../../../../lists.ts';
import type { Attribute } from '../../../../roster/character.ts';
import { ownersIn } from '../../../marking/reading.ts';
import { type Judgement, unsure } from '../../../marking/result.ts';
import { transcriptOf } from '../../../marking/transcript.ts';
import type { ShownNumber } from '../../characters/reading.ts';
import { answerRound, type RoundExample } from '../examples.ts';
import type { ObservedRound } from './observing.ts';
import type { EncounterSetup, PlayedRound } from './playing.ts';
import { describeRound, type RoundCase } from './rounds.ts';
import { explain } from './slips.ts';

export interface ObservedCase extends ObservedRound {
  readonly round: RoundCase;
}

/** What a round shows of one attribute. */
type Reading =
  | { readonly is: 'right' | 'unseen' | 'unclear' }
  | { readonly is: 'wrong'; readonly got: readonly ShownNumber[] };

const saysNew = /\b(?:new|now|final|after|updated|ends?|result|left|remaining)\b/;
const saysChange =
  /modif|\bmod\b|diff|gap|gain|los[et]|\bby\b|\bup\b|\bdown\b|bonus|total|sum|average|[+-]\s*$/;
const isAbout = ({ line }: ShownNumber, side: Side) =>
  ownersIn(line).length > 0 &&
  ownersIn(line).every((owner) => owner === side) &&
  !/other|opponent|enemy|rival|foe|loser|winner/.test(line);

/** When both new values are shown, this checks that each has the right name and the right label. */
function readLabels({ example, values }: ObservedRound, attribute: Attribute): Reading {
  const { after } = answerRound(example);
  if (after[0][attribute] === after[1][attribute]) return { is: 'right' };
  const held = mapPair(after, (each) => values[attribute].filter(({ value }) => value === each[attribute]));
  const misnamed = bothSides.filter((side) => held[side].every((each) => isAbout(each, otherSide(side))));
  const mislabelled = held.filter((shown) =>
    shown.every((each) => each.attribute && each.attribute !== attribute),
  );
  if (misnamed.length === 2) return { is: 'wrong', got: [...held[1].slice(0, 1), ...held[0].slice(0, 1)] };
  const known = [...example.characters, ...after].map((each) => each[attribute]);
  const rivals = values[attribute].filter(
    (each) =>
      each.attribute === attribute &&
      each.owner !== undefined &&
      !known.includes(each.value) &&
      !saysChange.test(each.label),
  );
  return { is: misnamed.length + mislabelled.length + rivals.length > 0 ? 'unclear' : 'right' };
}

/** When a new value is missing, the round is wrong only if another value is shown in its place. */
function readMissing(seen: ObservedRound, attribute: Attribute, side: Side): Reading {
  const { example, values, shown, moving, lines } = seen;
  const { after, modifiers } = answerRound(example);
  const [before, now] = [example.characters, after].map((pair) => pair.map((each) => each[attribute]));
  const numbers = values[attribute].map(({ value }) => value);
  const isKnown = (value: number) => before?.includes(value) || now?.includes(value);
  const wrong = (got: readonly ShownNumber[]): Reading => ({ is: 'wrong', got });

  const strays = values[attribute].filter(
    ({ value, label }) => !isKnown(value) && !/total|sum|average|combined/.test(label),
  );
  if (strays.length > 0) return wrong(strays);
  const own = shown.filter(
    (each) => each.attribute === attribute && each.owner === side && !saysChange.test(each.label),
  );
  const replaced = own.filter(
    (each) =>
      each.value !== before?.[side] &&
      (moving.includes(each) || (saysNew.test(each.line) && each.value !== modifiers[attribute])),
  );
  if (replaced.length > 0) return wrong(replaced);

  const other = otherSide(side);
  const old = values[attribute].filter(({ value }) => value === before?.[side]);
  const otherIsNew = numbers.includes(after[other][attribute]);
  if (otherIsNew && countOf(numbers, after[other][attribute]) > 1 && old.length === 0)
    return values[attribute].some((each) => isAbout(each, side))
      ? wrong(values[attribute])
      : { is: 'unseen' };
  // A program that repeats the old values repeats both, so an extra copy of one must be meant as its new value.
  if (otherIsNew) return old.length > countOf(numbers, before?.[other]) ? wrong(old) : { is: 'unseen' };
  const start = lines.indexOf(old.at(-1)?.line ?? '');
  const isCalledNew =
    start >= 0 && lines.slice(Math.max(0, start - 2), start + 1).some((line) => saysNew.test(line));
  const otherAttribute = attribute === 'strength' ? 'skill' : 'strength';
  const restIsNew =
    modifiers[otherAttribute] > 0 &&
    values[otherAttribute].some(({ value }) => value === after[side][otherAttribute]);
  const showsBothOld = old.length > 0 && numbers.includes(example.characters[other][attribute]);
  const restHasOld = values[otherAttribute].some(
    ({ value }) => value === example.characters[side][otherAttribute],
  );
  return showsBothOld && (isCalledNew || (restIsNew && !restHasOld)) ? wrong(old) : { is: 'unseen' };
}

/** The places in which the normal rounds showed each character's new value. */
export function placesOf(rounds: readonly ObservedRound[], attribute: Attribute, side: Side): Set<string> {
  const keys = rounds.flatMap(({ example, values }) => {
    const expected = answerRound(example).after[side][attribute];
    const isChanged = expected !== example.characters[side][attribute];
    return values[attribute].filter(({ value }) => isChanged && value === expected).map(({ key }) => key);
  });
  return new Set(keys);
}

/** The numbers in the places of new values that are neither character's new value. */
export function displaced(
  { example, values }: ObservedRound,
  attribute: Attribute,
  others: readonly ObservedRound[],
): ShownNumber[] {
  const expected = answerRound(example).after.map((each) => each[attribute]);
  const places = bothSides.flatMap((side) => [...placesOf(others, attribute, side)]);
  return values[attribute].filter(({ key, value }) => places.includes(key) && !expected.includes(value));
}

function read(seen: ObservedCase, attribute: Attribute, all: readonly ObservedCase[]): Reading {
  const { after, modifiers } = answerRound(seen.example);
  const missing = bothSides.filter(
    (side) => !seen.values[attribute].some(({ value }) => value === after[side][attribute]),
  );
  if (missing.length === 0) {
    // With a modifier of 0, the old values would pass for the new ones.
    const got = modifiers[attribute] === 0 ? displaced(seen, attribute, all) : [];
    return got.length > 0 ? { is: 'wrong', got } : readLabels(seen, attribute);
  }
  const got = displaced(seen, attribute, all);
  if (got.length > 0) return { is: 'wrong', got };
  const readings = missing.map((side) => readMissing(seen, attribute, side));
  return readings.find(({ is }) => is === 'wrong') ?? { is: 'unseen' };
}

const sizeOf = ({ characters }: RoundExample) =>
  sum(characters.map(({ strength, skill }) => strength + skill));
export const smallestFirst = (one: PlayedRound, other: PlayedRound) =>
  sizeOf(one.example) - sizeOf(other.example);

export const caseOf = (setup: EncounterSetup, { name }: RoundCase, example: RoundExample) =>
  `${describeRound(example, setup.names)}: ${name}`;

/** The `earlier` rounds only help to tell one slip from another. */
export function judgeAttribute(
  setup: EncounterSetup,
  all: readonly ObservedCase[],
  attribute: Attribute,
  earlier: readonly ObservedCase[],
): Judgement {
  const readings = all.map((seen) => ({ ...seen, reading: read(seen, attribute, all) }));
  const wrong = readings.filter(({ reading }) => reading.is === 'wrong').sort(smallestFirst);
  // A round in which both modifiers count is the easier one to follow.
  const smallest = wrong.find(({ round }) => round.isNormal) ?? wrong[0];
  if (smallest?.reading.is === 'wrong') {
    const { example, round, run, reading } = smallest;
    const everywhere = explain([...all, ...earlier], attribute) ?? explain(all, attribute);
    const slip = everywhere ?? explain(wrong, attribute);
    const list = (valueFor: (side: Side) => number) =>
      bothSides
        .map((side) => `${setup.names[side]} has ${attribute} ${Number(valueFor(side).toFixed(3))}`)
        .join(', and ');
    return {
      verdict: 'fail',
      case: caseOf(setup, round, example),
      expected: list((side) => answerRound(example).after[side][attribute]),
      got: slip
        ? list((side) => slip.valueFor(example, side))
        : `Values of ${attribute}: ${[...new Set(reading.got.map(({ text }) => text))].join(', ')}`,
      slip: slip
        ? `${slip.words}${everywhere ? '' : ' This happens only in some rounds.'}`
        : `The ${attribute} that is shown after the round is wrong.`,
      transcript: transcriptOf(run),
    };
  }
  // A program may well skip the values when a modifier is 0, or when the round ends in a stalemate.
  const unclear = readings.find(
    ({ reading, round }) => reading.is === 'unclear' || (reading.is === 'unseen' && round.isNormal),
  );
  if (unclear) {
    const reason =
      unclear.reading.is === 'unclear'
        ? 'is shown, but under another name or label, or beside a different value'
        : 'of both characters was not found in the output';
    return unsure(`The new ${attribute} ${reason}.`, transcriptOf(unclear.run));
  }
  const right = readings.filter(({ reading }) => reading.is === 'right');
  const normal = right.filter(({ round }) => round.isNormal);
  return normal[0] && normal.length >= 4
    ? { verdict: 'pass', got: `${right.length} rounds were right.`, transcript: transcriptOf(normal[0].run) }
    : unsure('It refused the values of too many rounds.', transcriptOf(setup.accepted));
}
