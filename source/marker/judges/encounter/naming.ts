import { answerRound } from '../../../../machines/classroom/tasks/encounter/examples.ts';
import { otherSide, type Side } from '../../../../machines/lists.ts';
import { type Attribute, attributes } from '../../../../machines/roster/character.ts';
import { anyOwner, ownerMark, ownersIn, wordingOf } from '../../runs/reading.ts';
import { attributeWords } from '../ocr/character-fields.ts';
import { type ShownNumber, shownIn, signedNumber } from '../ocr/reading.ts';
import type { ObservedRound } from './observing.ts';

// Reads whose each number is, as a person would: from its line, a heading above it, or the top of its column.

export interface NamedNumber extends ShownNumber {
  /** The index of its line in the outcome. */
  readonly row: number;
  /** Numbers that one `print` shows have the same place, whichever character they belong to. */
  readonly place: string;
  /** The attribute whose change also changes this number, whatever the number's label says. */
  readonly follows: Attribute | undefined;
  readonly side: number | undefined;
  /** Whether the name is sure to be meant for this number, unlike that in "Asha knocks them down to 17". */
  readonly isFirm: boolean;
  /** The words that come before it on its line. */
  readonly lead: string;
  /** The lines without values that stand above its own. */
  readonly heading: string;
}

const placeOf = ({ key }: ShownNumber) => key.replace(anyOwner, '●').replace(/\/\d+$/, '');

const namesAnother = /other|opponent|enemy|rival|foe|winner|loser/;
const tellsStory = /roll|thr[eo]w|\bw[io]n|attack|hit|beat|turn/;
const plainWord = /^(?:s|i|is|ha|have|now|new|final|and|with|on|of|end|left|point|value|stat|are|the|a)$/;
const distinct = (owners: readonly number[]) => [...new Set(owners)];

function withRolesNamed(line: string, winner: Side | undefined): string {
  if (winner === undefined) return line;
  return line.replace(/\b(winner|loser)s?\b/g, (_, role) =>
    ownerMark(role === 'winner' ? winner : otherSide(winner)),
  );
}

/** Whether the name is followed only by such words as "now has strength". */
const isPlainlyNamed = (lead: string) =>
  ownersIn(lead).length > 0 &&
  wordingOf(lead.split(anyOwner).at(-1) ?? '')
    .split(' ')
    .every(
      (word) => !word || plainWord.test(word) || attributes.some((each) => attributeWords[each].test(word)),
    );

/** The attributes in a table's top line, from left to right. */
function columnsIn(line: string): Attribute[] {
  if (/\d|\band\b/.test(line) || !attributes.every((each) => attributeWords[each].test(line))) return [];
  return attributes.toSorted(
    (one, other) => line.search(attributeWords[one]) - line.search(attributeWords[other]),
  );
}

export function namedNumbers({
  example,
  outcome,
  shown,
  values,
}: Pick<ObservedRound, 'example' | 'outcome' | 'shown' | 'values'>): NamedNumber[] {
  const lines = outcome.map((line) => withRolesNamed(line, answerRound(example).winner));
  const positions = outcome.flatMap((line, row) => shownIn([line]).map((_, nth) => ({ row, nth })));
  const numbers = shown.map((each, index) => {
    const { row = 0, nth = 0 } = positions[index] ?? {};
    const lead = (lines[row] ?? '').split(signedNumber, nth + 1).join(' ');
    const follows = attributes.find((attribute) => values[attribute].includes(each));
    return { ...each, row, lead, follows, place: placeOf(each) };
  });
  type Placed = (typeof numbers)[number];
  const valuesIn = (row: number) => numbers.filter((each) => each.row === row && each.follows);
  const rowAbove = (row: number, test: (line: string) => boolean) => lines.slice(0, row).findLastIndex(test);

  function sideOf(number: Placed): { side?: number; isColumn?: boolean } {
    const line = lines[number.row] ?? '';
    const beside = valuesIn(number.row);
    if (namesAnother.test(line)) return {};
    const named = distinct(ownersIn(line));
    if (named.length === 1) return { side: named[0] };
    if (named.length === 2) {
      // Each name must be followed by values of its own, which is not so in "Asha beats Ben and now has 23".
      const owners = beside.map(({ lead }) => ownersIn(lead).at(-1));
      const takesTurns = !owners.includes(undefined) && new Set(owners).size === 2;
      return takesTurns ? { side: ownersIn(number.lead).at(-1) } : {};
    }
    const above = lines[rowAbove(number.row, (each) => ownersIn(each).length > 0)] ?? '';
    const owners = distinct(ownersIn(above));
    if (tellsStory.test(above) || namesAnother.test(above)) return {};
    if (owners.length === 1) return { side: owners[0] };
    const isRow = beside.length === 2 && beside[0]?.follows === beside[1]?.follows && !/\d/.test(above);
    const isTop = owners.length === 2 && !/[①②].*[a-z]{3}.*[①②]/.test(above);
    return isRow && isTop ? { side: owners[beside.indexOf(number)], isColumn: true } : {};
  }

  function labelOf(number: Placed): Attribute | undefined {
    const beside = valuesIn(number.row);
    if (number.attribute || beside.length !== 2 || beside[0]?.follows === beside[1]?.follows)
      return number.attribute;
    const top = rowAbove(number.row, (line) => columnsIn(line).length > 0);
    return number.row - top <= 4 ? columnsIn(lines[top] ?? '')[beside.indexOf(number)] : undefined;
  }

  function headingOf(row: number): string {
    const last = lines.slice(0, row).findLastIndex((line) => !/[\d①②]/.test(line) && /[a-z]/.test(line));
    return [last, row - 1]
      .flatMap((each) => (valuesIn(each).length > 0 ? [] : (lines[each] ?? [])))
      .join(' ');
  }

  const named = numbers.map((number) => ({ number, ...sideOf(number) }));
  return named.map(({ number, side, isColumn }) => {
    const hasOwnName = ownersIn(lines[number.row] ?? '').length > 0;
    const hasTwin = named.some(
      (other) =>
        other.number !== number &&
        other.number.place === number.place &&
        other.side !== undefined &&
        (hasOwnName || other.side !== side),
    );
    const isFirm = side !== undefined && (isColumn || hasTwin || isPlainlyNamed(number.lead));
    return { ...number, side, isFirm, attribute: labelOf(number), heading: headingOf(number.row) };
  });
}
