import { answerRound } from '../../../../machines/classroom/tasks/encounter/examples.ts';
import { bothSides, otherSide, type Side } from '../../../../machines/lists.ts';
import { type Attribute, attributes } from '../../../../machines/roster/character.ts';
import { type NamedNumber, namedNumbers } from './naming.ts';
import type { ObservedRound } from './observing.ts';
import { type EncounterSetup, isComplete } from './playing.ts';

/** What a round shows as one character's new strength or skill. */
export type Reading =
  | { readonly is: 'unseen' | 'unclear'; readonly number?: undefined }
  | { readonly is: 'right' | 'wrong'; readonly number: NamedNumber };

const saysNew = /\b(?:new|now|final|after|updated|ends?|results?|left|remaining)\b/;
const saysOld =
  /\b(?:was|were|had|from|old|before|previous|origin|initial|start|began|begin|came|entered|reset|restor|max|used|base|typed|chose|earlier|prior|former)/;
const saysChange =
  /modif|\bmod\b|diff|gap|gain|los[et]|\bby\b|\bup\b|\bdown\b|bonus|change|get|receiv|take|add|crease|reduc|steal|[+-]\s*$/;
const saysSummary = /total|sum|average|combined|overall|power|rating/;

/** One character's strength or skill, and the numbers of a round among which it is looked for. */
interface Search {
  readonly round: ObservedRound;
  readonly attribute: Attribute;
  readonly side: Side;
  readonly old: number;
  readonly expected: number;
  readonly numbers: readonly NamedNumber[];
  /** Whether a number stands where the program shows a new value in some round. */
  isInNewPlace(number: NamedNumber): boolean;
}

function couldBelongTo({ round: { example }, attribute }: Search, holder: Side, { value }: NamedNumber) {
  return [example.characters, answerRound(example).after].some((both) => both[holder][attribute] === value);
}

/** Whether a number is neither character's value, before or after the round. */
const isStray = (search: Search, number: NamedNumber) =>
  !bothSides.some((each) => couldBelongTo(search, each, number));

/** The numbers that move with the attribute and seem to be this character's, whatever they are called. */
const movingFor = (search: Search) =>
  search.numbers.filter(
    (each) =>
      each.follows === search.attribute &&
      (each.isFirm || isStray(search, each)
        ? (each.side ?? search.side) === search.side
        : couldBelongTo(search, search.side, each)),
  );

/** The numbers that may be given as the new value. */
function candidatesFor(search: Search): NamedNumber[] {
  const { attribute, old, expected } = search;
  const isCalledOld = ({ value, label, lead, heading }: NamedNumber) =>
    value === old && value !== expected && !saysNew.test(label) && saysOld.test(`${heading} ${lead}`);
  const isSummary = (number: NamedNumber) => isStray(search, number) && saysSummary.test(number.label);
  return movingFor(search).filter(
    (each) => (each.attribute ?? attribute) === attribute && !isCalledOld(each) && !isSummary(each),
  );
}

/** If the right value is shown, it counts unless another is shown after it. */
function readRightValue(search: Search, own: readonly NamedNumber[]): Reading | undefined {
  const { round, side, old, expected, isInNewPlace } = search;
  const right = own.findLast(({ value }) => value === expected);
  if (!right) return undefined;
  // The old value may stand on the same line as the new one, as in "20 + 3 = 23".
  const later = own.filter(
    ({ value, row }) => value !== expected && (value === old ? row > right.row : row >= right.row),
  );
  const overrules = (each: NamedNumber) =>
    each.isFirm && each.row > right.row && (each.attribute || isInNewPlace(each));
  const wrong = later.findLast((each) =>
    each.value === old
      ? overrules(each) && !round.goesOn
      : overrules(each) || (old === expected && isInNewPlace(each)),
  );
  if (wrong) return { is: 'wrong', number: wrong };
  const hasRival = later.length > 0 || own.some((each) => isStray(search, each) && each.side === side);
  return hasRival ? { is: 'unclear' } : { is: 'right', number: right };
}

/** A value that is worked out wrongly may not move with its attribute, so it is found by its name and label. */
function isLabelledAsNew(
  { round, attribute, side, old, expected, isInNewPlace }: Search,
  number: NamedNumber,
) {
  if (number.side !== side || number.follows === attribute || !number.attribute) return false;
  if (number.isFirm && isInNewPlace(number) && old !== expected) return true;
  if (number.attribute !== attribute || saysChange.test(number.lead)) return false;
  const isCalledNew =
    saysNew.test(number.lead) && number.value !== answerRound(round.example).modifiers[attribute];
  return round.moving.some(({ key }) => key === number.key) || isInNewPlace(number) || isCalledNew;
}

/** Finds a value that has changed, but not to the right one. */
function readWrongValue(search: Search, own: readonly NamedNumber[]): Reading | undefined {
  const { numbers, side, old, expected } = search;
  const changed = own.filter(({ value }) => value !== old);
  const [nearest] = changed.toSorted((one, other) => Math.abs(one.value - old) - Math.abs(other.value - old));
  const labelled = numbers.findLast((each) => isLabelledAsNew(search, each));
  const wrong = changed.findLast((each) => each.side === side) ?? labelled ?? nearest;
  const isMislabelled = movingFor(search).some(({ value }) => value === expected);
  if (wrong && (wrong.isFirm || !isMislabelled)) return { is: 'wrong', number: wrong };
  return isMislabelled ? { is: 'unclear' } : undefined;
}

/** The old value is wrong if it is given as the result, and not as the starting point. */
function readOldValue({ round, attribute, side, numbers, isInNewPlace }: Search, last: NamedNumber): Reading {
  const { after, modifiers } = answerRound(round.example);
  const other = otherSide(side);
  const shows = (value: number) => numbers.some((each) => each.follows === attribute && each.value === value);
  const isOtherNew = shows(after[other][attribute]);
  const isChangeToldLater =
    !isOtherNew &&
    numbers.some(({ row, value, follows }) => row >= last.row && !follows && value === modifiers[attribute]);
  const isNew = ({ follows, value }: NamedNumber) =>
    follows && modifiers[follows] > 0 && value === after[follows === attribute ? other : side][follows];
  const seemsNew =
    numbers.some((each) => each.row === last.row && isNew(each)) ||
    saysNew.test(`${last.heading} ${last.lead}`);
  // A program that shows one new value may have shown both old ones first.
  const areBothOld = isOtherNew && shows(round.example.characters[other][attribute]);
  const isLastWord = isComplete(round) && round.run.files.length === 0 && !areBothOld;
  const isResult = isInNewPlace(last) || (!isChangeToldLater && (seemsNew || isLastWord));
  return isResult ? { is: 'wrong', number: last } : { is: 'unseen' };
}

/** The value that a character is last shown to have, judged against the right one. */
function read(search: Search): Reading {
  const own = candidatesFor(search);
  const last = own.at(-1);
  return (
    readRightValue(search, own) ??
    readWrongValue(search, own) ??
    (last ? readOldValue(search, last) : { is: 'unseen' })
  );
}

/** A set-up that has also learnt where the program shows its new values. */
export interface ReadableSetup extends EncounterSetup {
  read(round: ObservedRound, attribute: Attribute, side: Side): Reading;
}

/** Makes a reader that knows the places in which these rounds show new values. */
export function readerFrom(rounds: readonly ObservedRound[]): ReadableSetup['read'] {
  const named = new Map(rounds.map((round) => [round, namedNumbers(round)]));
  const placesFor = (attribute: Attribute) =>
    [...named].flatMap(([{ example }, numbers]) => {
      const { after, modifiers } = answerRound(example);
      const isNew = ({ follows, value }: NamedNumber) =>
        follows === attribute && modifiers[attribute] > 0 && after.some((each) => each[attribute] === value);
      return numbers.filter(isNew).map(({ place }) => place);
    });
  const places = new Map(attributes.map((attribute) => [attribute, new Set(placesFor(attribute))]));
  return (round, attribute, side) =>
    read({
      round,
      attribute,
      side,
      old: round.example.characters[side][attribute],
      expected: answerRound(round.example).after[side][attribute],
      numbers: named.get(round) ?? namedNumbers(round),
      isInNewPlace: ({ place }) => places.get(attribute)?.has(place) ?? false,
    });
}
