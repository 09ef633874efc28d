import { bothSides, otherSide, type Pair, type Side } from '../lists.ts';
import { capitalised } from '../names.ts';
import { type Attribute, attributes, type Character, isAlive } from '../roster/character.ts';
import { division, inWords, type Step, subtraction } from '../sums.ts';
import { type Modifiers, pointsPerModifier, type Round, swingOf } from './rules.ts';

export const differenceIn = ([first, second]: Pair<Character>, attribute: Attribute) =>
  Math.abs(first[attribute] - second[attribute]);

/** The step reads like "22 − 10 = 12". */
export function differenceStep(fighters: Pair<Character>, attribute: Attribute): string {
  const values = fighters.map((fighter) => fighter[attribute]);
  return subtraction(Math.max(...values), Math.min(...values));
}

/** The step reads like "12 ÷ 5 = 2.4, down to 2". Sudden death can then raise the modifier. */
export function modifierStep(fighters: Pair<Character>, attribute: Attribute, modifiers: Modifiers): Step {
  const difference = differenceIn(fighters, attribute);
  const { sum, adjustments } = division(difference, pointsPerModifier);
  const isRaised = modifiers[attribute] * pointsPerModifier > difference;
  return {
    sum,
    adjustments: isRaised ? [...adjustments, { how: 'raised to', to: modifiers[attribute] }] : adjustments,
  };
}

/** The step reads like "22 + 2 = 24" or "7 − 8 = −1, stopped at 0". The round must not be a tie. */
export function changeStep(
  { before, modifiers, throws, after }: Round,
  side: Side,
  attribute: Attribute,
): Step {
  const [from, modifier, to] = [before[side][attribute], modifiers[attribute], after[side][attribute]];
  if (throws[side] > throws[otherSide(side)])
    return { sum: `${from} + ${modifier} = ${to}`, adjustments: [] };
  return {
    sum: subtraction(from, modifier),
    adjustments: modifier > from ? [{ how: 'stopped at', to }] : [],
  };
}

export const modifierSentences = (fighters: Pair<Character>, modifiers: Modifiers) =>
  attributes.map((each) => {
    const steps = [differenceStep(fighters, each), inWords(modifierStep(fighters, each, modifiers))];
    return `${capitalised(each)} modifier: ${steps.join('; ')}.`;
  });

export function roundWinner({ throws, before }: Round): string {
  const swing = swingOf(...throws);
  return swing === 0 ? 'A tie changes nothing.' : `${before[swing > 0 ? 0 : 1].name} wins the round.`;
}

/** A tie changes neither side, so it has no sentences. */
export function changeSentences(round: Round): string[] {
  if (swingOf(...round.throws) === 0) return [];
  return bothSides.map((side) => {
    const changes = attributes.map((each) => `${each} ${inWords(changeStep(round, side, each))}`);
    return `${round.before[side].name}: ${changes.join('; ')}.`;
  });
}

/** Each step of the round's arithmetic is one sentence. */
export const roundSteps = (round: Round) => [
  ...modifierSentences(round.before, round.modifiers),
  roundWinner(round),
  ...changeSentences(round),
  ...round.after.filter((fighter) => !isAlive(fighter)).map(({ name }) => `${name} is dead.`),
];
