import type { Program } from '../../runs/program.ts';
import { askedIn } from '../../runs/prompts/steps.ts';
import type { Case } from './facts.ts';
import { fits } from './fit.ts';
import { type Inputs, play } from './playing.ts';
import { valuesIn } from './values.ts';

export type Attempt = ReturnType<typeof attemptOf>;

/** A program's run of one case, with a `change` to how it is run. */
export function attemptOf(program: Program, given: Case, change: Partial<Inputs>) {
  const wanted = { ...given, ...change };
  const { facts, lines, replies, vocabulary } = wanted;
  const played = play(program, wanted);
  const [tookAll, last] = [played.taken.length === replies.length, askedIn(played.run.steps).at(-1)];
  // A last question such as "Play again?" need not mean that a loop went on too long.
  const ending = lines.slice(lines.findLastIndex(({ reply }) => reply) + 1);
  const hasResult = facts.some(({ line, need }) => need === 'needed' && ending.includes(line));
  const asksOneMore = tookAll && last && last.reply === undefined && (hasResult || last.visit === 0);
  const isInStep = tookAll && played.run.ending.type === 'finished';
  return { ...played, wanted, facts, values: valuesIn(played.lines, vocabulary), asksOneMore, isInStep };
}

export const areRight = (all: readonly Attempt[]) =>
  all.every(({ isInStep }) => isInStep) && fits(all) === true;

/** Extra values in any order would fit almost any program, so those two allowances are never made together. */
export const mayBeRight = (all: readonly Attempt[]) =>
  all.every(({ isInStep, asksOneMore }) => isInStep || asksOneMore) &&
  (fits(all, 'extras') !== false || fits(all, 'order') !== false);

export const sizesIn = (runs: readonly Pick<Attempt, 'draws'>[]) => [
  ...new Set(runs.flatMap(({ draws }) => draws.map(({ sides }) => sides))),
];

/** The sizes of dice that only the answer throws, and those that only the program throws. */
export function unmatchedSizes(all: readonly Attempt[]) {
  const [wanted, thrown] = [sizesIn(all.map((each) => each.wanted)), sizesIn(all)];
  const missing = wanted.filter((size) => !thrown.includes(size));
  return { missing, others: thrown.filter((size) => !wanted.includes(size)) };
}
