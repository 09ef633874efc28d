import { answerRound, type RoundExample } from '../../../../machines/classroom/tasks/encounter/examples.ts';
import { pointsPerModifier as per } from '../../../../machines/encounter/rules.ts';
import { bothSides, mapPair, otherSide, type Pair, type Side } from '../../../../machines/lists.ts';
import type { Attribute } from '../../../../machines/roster/character.ts';
import { isClose } from '../../runs/reading.ts';
import type { Reading } from './reading.ts';
import { otherAttribute } from './rounds.ts';

// These are common mistakes, written as sums. They are used only to explain a fail, and never to decide one.

/** The numbers that a mistaken sum for one character's attribute might use. */
function termsOf(example: RoundExample, attribute: Attribute, side: Side) {
  const { gaps, modifiers, winner } = answerRound(example);
  const values = mapPair(example.characters, (each) => each[attribute]);
  return {
    old: values[side],
    behind: values[otherSide(side)] - values[side],
    difference: values[0] - values[1],
    total: values[0] + values[1],
    gap: gaps[attribute],
    modifier: modifiers[attribute],
    otherModifier: modifiers[otherAttribute(attribute)],
    sign: side === winner ? 1 : -1,
  };
}

type Sum = (terms: ReturnType<typeof termsOf>) => number;
type Slip = readonly [string, Sum];
const { abs, ceil, floor, max, min, round, trunc } = Math;

/** Each of these gives a wrong modifier, which the winner then gains and the loser loses. */
function wrongModifiers(attribute: Attribute): Slip[] {
  const its = `The ${attribute} modifier`;
  const negative = `${its} goes negative: the difference needs abs().`;
  return [
    [`The winner loses ${attribute}, and the loser gains it.`, ({ modifier }) => -modifier],
    [`${its} was worked out from ${otherAttribute(attribute)}.`, ({ otherModifier }) => otherModifier],
    [`The difference in ${attribute} is not divided by ${per}.`, ({ gap }) => gap],
    [`${its} is not rounded down.`, ({ gap }) => gap / per],
    [`${its} is rounded to the nearest whole number, not down.`, ({ gap }) => round(gap / per)],
    [`${its} is rounded up, not down.`, ({ gap }) => ceil(gap / per)],
    [`${its} is the remainder (%), not the division (//).`, ({ gap }) => gap % per],
    [`${its} comes from the sum, not the difference.`, ({ total }) => floor(total / per)],
    [
      `Each ${attribute} is divided by ${per} before the difference is taken.`,
      ({ old, behind }) => abs(floor(old / per) - floor((old + behind) / per)),
    ],
    [`${its} is never less than 1.`, ({ modifier }) => max(1, modifier)],
    ...[1, -1].flatMap((way): Slip[] => [
      [negative, ({ difference }) => floor((way * difference) / per)],
      [negative, ({ difference }) => trunc((way * difference) / per)],
      [
        `${its} is 1 too big when the difference is negative. Use abs() before you divide.`,
        ({ difference }) => abs(floor((way * difference) / per)),
      ],
    ]),
    ...[2, 3, 4, 6, 10].map(
      (by): Slip => [
        `The difference in ${attribute} is divided by ${by}, not ${per}.`,
        ({ gap }) => floor(gap / by),
      ],
    ),
  ];
}

/** Each of these gives the wrong change to one character's attribute. */
function slipsIn(attribute: Attribute): Slip[] {
  const byOther = `${attribute} is changed by the ${otherAttribute(attribute)} modifier.`;
  return [
    ...wrongModifiers(attribute).map(([words, sum]): Slip => [words, (terms) => terms.sign * sum(terms)]),
    [`The loser gains ${attribute} too.`, ({ modifier }) => modifier],
    [`The winner loses ${attribute} too.`, ({ modifier }) => -modifier],
    [`The loser's ${byOther}`, ({ sign, modifier, otherModifier }) => (sign > 0 ? modifier : -otherModifier)],
    [
      `The winner's ${byOther}`,
      ({ sign, modifier, otherModifier }) => (sign > 0 ? otherModifier : -modifier),
    ],
    [
      `Each ${attribute} is shown under the other character's name.`,
      ({ behind, sign, modifier }) => behind - sign * modifier,
    ],
    [`The winner gains no ${attribute}.`, ({ sign, modifier }) => min(0, sign * modifier)],
    [`The loser loses no ${attribute}.`, ({ sign, modifier }) => max(0, sign * modifier)],
    [`The ${attribute} that is shown after the round is still the old one.`, () => 0],
  ];
}

interface ReadRound {
  readonly example: RoundExample;
  readonly readings: Pair<Reading>;
}

/** The only mistake that gives exactly the values that were shown: in every round, or in all that one character wins. */
export function explain(rounds: readonly ReadRound[], attribute: Attribute, names: Pair<string>) {
  const fits = ({ example, readings }: ReadRound, change: Sum) =>
    bothSides.every((side) => {
      const { number } = readings[side];
      const terms = termsOf(example, attribute, side);
      const value = terms.old + change(terms);
      // A value below 0 may be shown as it is, or as 0.
      return !number || isClose(number.value, abs(value)) || (value < 0 && number.value === 0);
    });
  const isRight = ({ readings }: ReadRound) => readings.every(({ is }) => is !== 'wrong');
  function slipIn(some: readonly ReadRound[]) {
    // One character's values alone cannot tell a mistake for both from a mistake for one.
    if (!some.some((round) => !isRight(round) && round.readings.every(({ number }) => number)))
      return undefined;
    const fitting = slipsIn(attribute).filter(([, change]) => some.every((round) => fits(round, change)));
    const [words, ...rivals] = new Set(fitting.map(([each]) => each));
    return rivals.length === 0 ? words : undefined;
  }
  const everywhere = slipIn(rounds);
  if (everywhere) return everywhere;
  const wonBy = (side: Side) => rounds.filter(({ example }) => answerRound(example).winner === side);
  const side = bothSides.find((each) => wonBy(otherSide(each)).every(isRight));
  const words = side === undefined ? undefined : slipIn(wonBy(side));
  return words && `${words} This happens when ${names[side ?? 0]} wins.`;
}
