import type { Program } from '../../runs/program.ts';
import { askedIn } from '../../runs/prompts/steps.ts';
import { type Allowances, fits } from './fit.ts';
import type { Case } from './model.ts';
import { type Inputs, play } from './playing.ts';
import { type Vocabulary, valuesIn } from './values.ts';

/** How a program is run and read, where that differs from the answer's way. */
export type Way = Partial<Inputs> & Pick<Vocabulary, 'allowsEndings'>;

/** A program's run of one case. It has a pairing for the screen, and one for each file that the answer wrote. */
export function attemptOf(program: Program, wanted: Case, way: Way) {
  const played = play(program, { ...wanted, ...way });
  const values = valuesIn(played.lines, { ...wanted.vocabulary, allowsEndings: way.allowsEndings });
  const pairings = ['', ...wanted.run.files.map(({ name }) => name)].map((file) => ({
    file,
    facts: wanted.facts.filter(({ line }) => wanted.lines[line]?.file === file),
    values: values.filter(({ line }) => played.lines[line]?.file === file),
  }));
  const tookEveryReply = played.taken.length === wanted.replies.length;
  const last = askedIn(played.run.steps).at(-1);
  // A last question such as "Play again?" need not mean that a loop went on too long.
  const hasResult = wanted.facts.some(
    ({ line, need }) => need === 'needed' && wanted.lines.slice(line).every(({ reply }) => !reply),
  );
  const asksOneMore =
    tookEveryReply && last !== undefined && last.reply === undefined && (hasResult || last.visit === 0);
  return {
    ...played,
    wanted,
    pairings,
    asksOneMore,
    isInStep: tookEveryReply && played.run.ending.type === 'finished',
  };
}

export type Attempt = ReturnType<typeof attemptOf>;

export const fitWith = (attempts: readonly Attempt[], allowances?: Allowances) =>
  fits(
    attempts.flatMap(({ pairings }) => pairings),
    allowances,
  );

export const areRight = (attempts: readonly Attempt[]) =>
  attempts.every(({ isInStep }) => isInStep) && fitWith(attempts) === true;

/** Extra values in any order would fit almost any program, so those two allowances are never made together. */
export const mayBeRight = (attempts: readonly Attempt[]) =>
  attempts.every(({ isInStep, asksOneMore }) => isInStep || asksOneMore) &&
  (['extras', 'order'] as const).some(
    (last) => fitWith(attempts, ['form', 'counts', 'rows', last]) !== false,
  );
