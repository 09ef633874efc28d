import { answerRound } from '../../../../machines/classroom/tasks/encounter/examples.ts';
import { bothSides, otherSide, type Side } from '../../../../machines/lists.ts';
import { type Attribute, attributes } from '../../../../machines/roster/character.ts';
import { type NamedNumber, namedNumbers } from './naming.ts';
import type { ObservedRound } from './observing.ts';
import { isComplete } from './playing.ts';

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

/** The value that a character is last shown to have, judged against the right one. */
function read(
  round: ObservedRound,
  numbers: readonly NamedNumber[],
  attribute: Attribute,
  side: Side,
  places: ReadonlySet<string>,
): Reading {
  const { example, run, moving } = round;
  const { after, modifiers } = answerRound(example);
  const [old, expected] = [example.characters[side][attribute], after[side][attribute]];
  const holds = (holder: Side, { value }: NamedNumber) =>
    value === example.characters[holder][attribute] || value === after[holder][attribute];
  const isStray = (number: NamedNumber) => !bothSides.some((each) => holds(each, number));
  const isOwn = (number: NamedNumber) =>
    number.isFirm || isStray(number) ? (number.side ?? side) === side : holds(side, number);
  const isCalledOld = ({ value, label, lead, heading }: NamedNumber) =>
    value === old && value !== expected && !saysNew.test(label) && saysOld.test(`${heading} ${lead}`);

  const following = numbers.filter(({ follows }) => follows === attribute);
  const own = following.filter(
    (each) =>
      (each.attribute ?? attribute) === attribute &&
      isOwn(each) &&
      !isCalledOld(each) &&
      !(isStray(each) && saysSummary.test(each.label)),
  );
  const right = own.findLast(({ value }) => value === expected);
  if (right) {
    // The old value may stand on the same line as the new one, as in "20 + 3 = 23".
    const later = own.filter(
      (each) =>
        each.value !== expected && (each.value === old ? each.row > right.row : each.row >= right.row),
    );
    const wrong = later.findLast((each) =>
      each.value === old
        ? each.isFirm && !round.goesOn && (each.attribute || places.has(each.place))
        : (each.isFirm && each.row > right.row && (each.attribute || places.has(each.place))) ||
          (old === expected && places.has(each.place)),
    );
    if (wrong) return { is: 'wrong', number: wrong };
    const hasRival = later.length > 0 || own.some((each) => isStray(each) && each.side === side);
    return hasRival ? { is: 'unclear' } : { is: 'right', number: right };
  }

  const changed = own.filter(({ value }) => value !== old);
  // A value that is worked out wrongly may not move with its attribute, so it is found by its name and label.
  const replacing = numbers.filter(
    (each) =>
      each.side === side &&
      each.follows !== attribute &&
      ((each.isFirm && places.has(each.place) && old !== expected && each.attribute !== undefined) ||
        (each.attribute === attribute &&
          !saysChange.test(each.lead) &&
          (moving.some(({ key }) => key === each.key) ||
            places.has(each.place) ||
            (saysNew.test(each.lead) && each.value !== modifiers[attribute])))),
  );
  const [nearest] = changed.toSorted((one, other) => Math.abs(one.value - old) - Math.abs(other.value - old));
  const isMislabelled = following.some((each) => each.value === expected && isOwn(each));
  const wrong = changed.findLast((each) => each.side === side) ?? replacing.at(-1) ?? nearest;
  if (wrong && (wrong.isFirm || !isMislabelled)) return { is: 'wrong', number: wrong };
  if (isMislabelled) return { is: 'unclear' };

  // Only the old value is shown. That is wrong if it is given as the result, and not as the starting point.
  const last = own.at(-1);
  if (!last) return { is: 'unseen' };
  const isOtherNew = following.some(({ value }) => value === after[otherSide(side)][attribute]);
  const isChangeToldLater =
    !isOtherNew &&
    numbers.some(({ row, value, follows }) => row >= last.row && !follows && value === modifiers[attribute]);
  const isNewBeside = numbers.some(
    ({ row, follows, value }) =>
      row === last.row &&
      follows &&
      value === after[follows === attribute ? otherSide(side) : side][follows] &&
      modifiers[follows] > 0,
  );
  // A program that shows one new value may have shown both old ones first.
  const areBothOld =
    isOtherNew && following.some(({ value }) => value === example.characters[otherSide(side)][attribute]);
  const isLastWord = isComplete(round) && run.files.length === 0 && !isChangeToldLater && !areBothOld;
  const isResult =
    places.has(last.place) ||
    (!isChangeToldLater && (isNewBeside || saysNew.test(`${last.heading} ${last.lead}`))) ||
    isLastWord;
  return isResult ? { is: 'wrong', number: last } : { is: 'unseen' };
}

export type Reader = (round: ObservedRound, attribute: Attribute, side: Side) => Reading;

/** Makes a reader that knows the places in which these rounds show new values. */
export function readerFrom(rounds: readonly ObservedRound[]): Reader {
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
    read(round, named.get(round) ?? namedNumbers(round), attribute, side, places.get(attribute) ?? new Set());
}
