import type { Program } from '../../runs/program.ts';
import { askedIn } from '../../runs/prompts/steps.ts';
import { type Allowance, fits, hasFacts, type Pairing } from './fit.ts';
import type { Case } from './model.ts';
import { type Manner, type Played, play } from './playing.ts';
import { linesOf, type ShownLine, type Value, valuesIn } from './values.ts';

/** A program's run of one case. */
export interface Attempt {
  readonly wanted: Case;
  readonly run: Played;
  readonly lines: readonly ShownLine[];
  readonly values: readonly Value[];
  /** There is one for the screen, and one for each file that the answer wrote. */
  readonly pairings: readonly (Pairing & { readonly file: string })[];
}

export type Way = Omit<Manner, 'mostThrows'>;

export function attemptOf(program: Program, wanted: Case, way: Way, dice = wanted.dice): Attempt {
  const run = play(program, { ...wanted, dice }, { ...way, mostThrows: 20 * wanted.run.thrown + 50 });
  const lines = linesOf(run);
  const values = valuesIn(lines, wanted.vocabulary);
  const pairings = ['', ...wanted.run.files.map(({ name }) => name)].map((file) => ({
    file,
    facts: wanted.facts.filter(({ line }) => wanted.lines[line]?.file === file),
    values: values.filter(({ line }) => lines[line]?.file === file),
  }));
  return { wanted, run, lines, values, pairings };
}

const tookEveryReply = ({ wanted, run }: Attempt) => run.taken.length === wanted.replies.length;
export const isInStep = (attempt: Attempt) =>
  attempt.run.ending.type === 'finished' && tookEveryReply(attempt);

/** Whether it stopped at a question, such as "Play again?", that need not mean that a loop went on too long. */
export function asksOneMore(attempt: Attempt): boolean {
  const asked = askedIn(attempt.run.steps);
  const last = asked.at(-1);
  if (!last || last.reply !== undefined || !tookEveryReply(attempt)) return false;
  const { facts, lines } = attempt.wanted;
  const lastPrompt = lines.findLastIndex(({ reply }) => reply !== undefined);
  const hasResult = facts.some(({ line, need }) => line > lastPrompt && need === 'needed');
  return hasResult || asked.filter(({ question }) => question.key === last.question.key).length === 1;
}

export const pairingsOf = (attempts: readonly Attempt[]) => attempts.flatMap(({ pairings }) => pairings);

export const hasEveryFact = (attempt: Attempt, allowances: readonly Allowance[] = []) =>
  attempt.pairings.every((pairing) => hasFacts(pairing, allowances));

export const areRight = (attempts: readonly Attempt[]) =>
  attempts.every(isInStep) && fits(pairingsOf(attempts)) === true;

export const everyAllowance: readonly Allowance[] = ['form', 'counts', 'extras', 'order'];

export const mayBeRight = (attempts: readonly Attempt[], allowances = everyAllowance) =>
  attempts.every((each) => isInStep(each) || asksOneMore(each)) &&
  fits(pairingsOf(attempts), allowances) !== false;

/** Runs the cases in another way, and gives up at the first that cannot be right. */
export function again(cases: readonly Case[], attempt: (wanted: Case) => Attempt): Attempt[] | undefined {
  const attempts = [];
  for (const wanted of cases) {
    const made = attempt(wanted);
    if (!mayBeRight([made])) return undefined;
    attempts.push(made);
  }
  return attempts;
}
