import { type Attribute, attributes, type Character, isAlive } from '../../../machines/characters/rules.ts';
import { type Modifiers, pointsPerModifier, type Round, swingOf } from '../../../machines/encounter/rules.ts';
import { bothSides, otherSide, type Pair, type Side } from '../../../machines/lists.ts';
import { capitalised } from '../../text/phrases.ts';
import { divisionSteps, subtraction } from '../../text/sums.ts';

/** "22 − 10 = 12; 12 ÷ 5 = 2.4, down to 2". Sudden death can then raise the modifier. */
export function modifierSteps(fighters: Pair<Character>, attribute: Attribute, modifiers: Modifiers): string {
  const values = fighters.map((fighter) => fighter[attribute]);
  const [higher, lower] = [Math.max(...values), Math.min(...values)];
  const difference = higher - lower;
  const modifier = modifiers[attribute];
  const raised = modifier * pointsPerModifier > difference ? `, raised to ${modifier}` : '';
  return `${subtraction(higher, lower)}; ${divisionSteps(difference, pointsPerModifier)}${raised}`;
}

/** "22 + 2 = 24", or "7 − 8 = −1, stopped at 0". For a round that was not a tie. */
export function changeSteps(
  { before, modifiers, throws, after }: Round,
  side: Side,
  attribute: Attribute,
): string {
  const [from, modifier, to] = [before[side][attribute], modifiers[attribute], after[side][attribute]];
  if (throws[side] > throws[otherSide(side)]) return `${from} + ${modifier} = ${to}`;
  return `${subtraction(from, modifier)}${modifier > from ? `, stopped at ${to}` : ''}`;
}

export const modifierSentences = (fighters: Pair<Character>, modifiers: Modifiers) =>
  attributes.map((each) => `${capitalised(each)} modifier: ${modifierSteps(fighters, each, modifiers)}.`);

export function roundWinner({ throws, before }: Round): string {
  const swing = swingOf(...throws);
  return swing === 0 ? 'A tie changes nothing.' : `${before[swing > 0 ? 0 : 1].name} wins the round.`;
}

/** What the round did to each side. Nothing after a tie. */
export function changeSentences(round: Round): string[] {
  if (swingOf(...round.throws) === 0) return [];
  return bothSides.map((side) => {
    const changes = attributes.map((each) => `${each} ${changeSteps(round, side, each)}`);
    return `${round.before[side].name}: ${changes.join('; ')}.`;
  });
}

/** The whole working of a round, a sentence for each step. */
export const roundSteps = (round: Round) => [
  ...modifierSentences(round.before, round.modifiers),
  roundWinner(round),
  ...changeSentences(round),
  ...round.after.filter((fighter) => !isAlive(fighter)).map(({ name }) => `${name} is dead.`),
];
