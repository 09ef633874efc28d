import { runsFor } from '../../../cricket/dice.ts';
import { offersFrom } from '../../../cricket/offers.ts';
import { bothSides, type Pair } from '../../../lists.ts';
import { offerScore } from '../../../scores/top-scores.ts';
import { answerGame } from './examples.ts';
import type { CricketQuestion } from './questions.ts';

/** "Asha: 4 + 0 + 2 = 6, then out." */
export const inningsSteps = ({ balls, runs }: CricketQuestion, names: Pair<string>) =>
  bothSides.map((side) => {
    const scored = balls[side].slice(0, -1).map(({ face }) => runsFor(face));
    const total = scored.length > 1 ? `${scored.join(' + ')} = ${runs[side]}` : runs[side];
    return `${names[side]}: ${total}, then out.`;
  });

/** A sentence for each score, in the order that they are offered to the table. */
export function updateSteps(question: CricketQuestion, names: Pair<string>): string[] {
  let slots = question.table;
  return offersFrom(answerGame(question, names)).map((offer) => {
    const before = slots;
    slots = offerScore(before, offer);
    const slot = slots.indexOf(offer);
    const offered = `${offer.name}'s ${offer.score}`;
    const lowest = `the lowest, ${Math.min(...before.map(({ score }) => score))}`;
    return slot < 0
      ? `${offered} does not beat ${lowest}.`
      : `${offered} beats ${lowest}, in slot ${slot + 1}.`;
  });
}
