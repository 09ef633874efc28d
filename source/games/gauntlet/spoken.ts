import type { GauntletChoice } from '../../../machines/gauntlet/moves.ts';
import { reviewOf } from '../../../machines/gauntlet/review.ts';
import { fightOf, foesAhead, type Run, stakeOf } from '../../../machines/gauntlet/rules.ts';
import { at } from '../../../machines/lists.ts';
import { keyLabel } from '../../components/bindings.ts';
import { promptsAt } from './prompts.ts';
import { reviewInWords, shareLine } from './review-text.ts';
import type { GauntletView } from './sidebar.tsx';
import { describeFoe, describeRecruit, gateNumber } from './text.ts';

// A screen reader hears these lines as well as the moves. Each line is spoken when it first appears.

export const roadInWords = ({ road }: Run) =>
  road.gates.map((foes, gate) => `Gate ${gate + 1}: ${foes.map(describeFoe).join('; or ')}.`);

function markInWords(run: Run, marked?: GauntletChoice): string {
  if (marked?.type === 'KEEP') return `Marked: ${describeRecruit(at(run.road.recruits, marked.recruit))}.`;
  return marked?.type === 'CHALLENGE' ? `Marked: ${describeFoe(foesAhead(run)[marked.side])}.` : '';
}

export function spokenLines(
  { session, isSolved }: GauntletView,
  { isAided, hidesChoices }: { isAided: boolean; hidesChoices: boolean },
  marked?: GauntletChoice,
): string[] {
  const { state } = session;
  const run = state.context;
  if (state.matches('recruiting')) {
    return [
      ...roadInWords(run),
      "Strength is your life in a fight. Skill pays a foe's cost to throw a die again, and a win pays its prize.",
      `Keep one recruit: ${run.road.recruits.map(describeRecruit).join('; or ')}.`,
      markInWords(run, marked),
    ];
  }
  if (state.matches('atGate')) {
    const hero = `You have strength ${run.recruit?.strength} and skill ${run.purse}.`;
    return [
      `${hero} Pick a foe at gate ${gateNumber(run)}: ${foesAhead(run).map(describeFoe).join('; or ')}.`,
      markInWords(run, marked),
    ];
  }
  if (state.hasTag('finished')) {
    const review = isSolved ? reviewOf(session) : undefined;
    return review ? [...reviewInWords(run, review, hidesChoices), shareLine(run, review) ?? ''] : [];
  }
  if (state.matches({ fighting: 'firstDie' }))
    return [`Round ${fightOf(run).round}: the stake is ${stakeOf(fightOf(run))}.`];
  if (!run.fight || state.hasTag('midTurn')) return [];
  const keys = promptsAt(state).map(
    ({ keys, label, price, odds }) =>
      `${keyLabel(keys[0])}, ${label}${price ? ` for ${price}` : ''}${odds && isAided ? `, ${odds}` : ''}`,
  );
  const danger = state.hasTag('deadly') ? 'This throw kills you. ' : '';
  return [
    `${danger}Your ${run.fight.dice.join(' against their ')}, with skill ${run.purse}: ${keys.join('; ')}.`,
  ];
}
