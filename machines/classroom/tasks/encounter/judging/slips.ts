import { pointsPerModifier } from '../../../../encounter/rules.ts';
import { bothSides, type Side } from '../../../../lists.ts';
import type { Attribute } from '../../../../roster/character.ts';
import { isClose } from '../../../marking/reading.ts';
import type { ShownNumber } from '../../characters/reading.ts';
import { answerRound, type RoundExample } from '../examples.ts';
import type { ObservedRound } from './observing.ts';

// These are common mistakes, written as sums. They are used only to explain a fail, and never to decide one.

interface Terms {
  /** The first character's attribute minus the second's. */
  readonly difference: number;
  readonly gap: number;
  readonly total: number;
  readonly modifier: number;
  readonly otherModifier: number;
  /** 1 for the winner, and -1 for the loser. */
  readonly sign: number;
}

type Change = (terms: Terms) => number;
const per = pointsPerModifier;
const withModifier =
  (modifier: Change): Change =>
  (terms) =>
    terms.sign * modifier(terms);

function slipsIn(attribute: Attribute, other: Attribute): (readonly [string, Change])[] {
  const its = `The ${attribute} modifier`;
  const negative = `${its} goes negative: the difference needs abs().`;
  return [
    [`The loser gains ${attribute} too.`, ({ modifier }) => modifier],
    [`The winner loses ${attribute} too.`, ({ modifier }) => -modifier],
    [`The winner loses ${attribute}, and the loser gains it.`, ({ sign, modifier }) => -sign * modifier],
    [`${its} was worked out from ${other}.`, withModifier(({ otherModifier }) => otherModifier)],
    [`The difference in ${attribute} is not divided by ${per}.`, withModifier(({ gap }) => gap)],
    [`${its} is not rounded down.`, withModifier(({ gap }) => gap / per)],
    [
      `${its} is rounded to the nearest whole number, not down.`,
      withModifier(({ gap }) => Math.round(gap / per)),
    ],
    [`${its} is rounded up, not down.`, withModifier(({ gap }) => Math.ceil(gap / per))],
    [`${its} is the remainder (%), not the division (//).`, withModifier(({ gap }) => gap % per)],
    [`${its} comes from the sum, not the difference.`, withModifier(({ total }) => Math.floor(total / per))],
    [
      `Each ${attribute} is divided by ${per} before the difference is taken.`,
      withModifier(
        ({ total, gap }) => Math.floor((total + gap) / 2 / per) - Math.floor((total - gap) / 2 / per),
      ),
    ],
    [
      `The loser's ${attribute} is changed by the ${other} modifier.`,
      ({ sign, modifier, otherModifier }) => (sign > 0 ? modifier : -otherModifier),
    ],
    [
      `The winner's ${attribute} is changed by the ${other} modifier.`,
      ({ sign, modifier, otherModifier }) => (sign > 0 ? otherModifier : -modifier),
    ],
    [`${its} is never less than 1.`, withModifier(({ modifier }) => Math.max(1, modifier))],
    ...[1, -1].flatMap((way) => [
      [negative, withModifier(({ difference }) => Math.floor((way * difference) / per))] as const,
      [negative, withModifier(({ difference }) => Math.trunc((way * difference) / per))] as const,
      [
        `${its} is rounded before abs(), which takes a negative one up.`,
        withModifier(({ difference }) => Math.abs(Math.floor((way * difference) / per))),
      ] as const,
    ]),
    ...[2, 3, 4, 6, 10].map(
      (by) =>
        [
          `The difference in ${attribute} is divided by ${by}, not ${per}.`,
          withModifier(({ gap }) => Math.floor(gap / by)),
        ] as const,
    ),
    // These come last, since a program that repeats the old values seems to fit them too.
    [`The winner gains no ${attribute}.`, ({ sign, modifier }) => Math.min(0, sign * modifier)],
    [`The loser loses no ${attribute}.`, ({ sign, modifier }) => Math.max(0, sign * modifier)],
    [`The ${attribute} never changes.`, () => 0],
  ];
}

function predict(
  example: RoundExample,
  attribute: Attribute,
  other: Attribute,
  side: Side,
  change: Change,
): number {
  const { gaps, modifiers, winner } = answerRound(example);
  const [first, second] = example.characters;
  return (
    example.characters[side][attribute] +
    change({
      difference: first[attribute] - second[attribute],
      total: first[attribute] + second[attribute],
      gap: gaps[attribute],
      modifier: modifiers[attribute],
      otherModifier: modifiers[other],
      sign: side === winner ? 1 : -1,
    })
  );
}

/** The mistake that accounts for every one of these rounds, and the values that it gives. */
export function explain(rounds: readonly ObservedRound[], attribute: Attribute) {
  const other = attribute === 'strength' ? 'skill' : 'strength';
  const fits = (change: Change) =>
    rounds.every(({ example, moving, values }) =>
      bothSides.every((side) => {
        const value = predict(example, attribute, other, side, change);
        const right = answerRound(example).after[side][attribute];
        const isIn = (shown: readonly ShownNumber[], number: number) =>
          shown.some((each) => isClose(each.value, number));
        const leavesAlone = value === example.characters[side][attribute] && value !== right;
        return value <= 0 || (isIn(moving, value) && !(leavesAlone && isIn(values[attribute], right)));
      }),
    );
  const slip = slipsIn(attribute, other).find(([, change]) => fits(change));
  return (
    slip && {
      words: slip[0],
      valueFor: (example: RoundExample, side: Side) => predict(example, attribute, other, side, slip[1]),
    }
  );
}
