import { at } from '../../lists.ts';
import { evidenceFor } from './evidence/evidence.ts';
import type { Program, Runnable } from './program.ts';
import type { AskedValues } from './prompts/values.ts';
import { type Judgements, type Marks, marksFrom, type Rules, unmarked } from './result.ts';

/** How the programs that answer one task are recognised and judged. */
export interface MarkScheme {
  /** The first rule is always `runs`. */
  readonly rules: Rules & { readonly runs: string };
  readonly values: AskedValues;
  /** The task's number in its exam paper, as in `task1.py`. */
  readonly number: number;
  /** The words, in lower case, by which pupils name a file for this task. */
  readonly fileWords: readonly string[];
  /** Whether the code has the words that an answer to this task would have. */
  isAttemptedBy(code: string): boolean;
  /** Whether the code seems to hold an attempt at this task, perhaps among others. */
  showsSigns(code: string): boolean;
  /** Whether the signs are so clear that the code may be failed at this task, even if it meets no rule. */
  showsClearSigns(code: string): boolean;
  judge(program: Program): Judgements;
}

export function mark({ rules, values, judge }: MarkScheme, program: Runnable): Marks {
  const { refusal } = program.code;
  if (refusal) return unmarked(rules, refusal);
  return marksFrom(rules, judge({ ...program, values }), evidenceFor(program));
}

/** Marks the first of a pupil's files that turns out to do the task. If none does, the first one's marks stand. */
export function markBestOf(scheme: MarkScheme, mains: readonly string[], open: (main: string) => Runnable) {
  const tried = [];
  for (const main of mains) {
    const marks = mark(scheme, open(main));
    if (marks.checks.some(({ verdict }) => verdict !== 'unsure')) return { main, marks };
    tried.push({ main, marks });
  }
  return at(tried, 0);
}
