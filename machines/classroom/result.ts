import type { Source, TextFile } from './source.ts';

export const verdicts = ['pass', 'fail', 'unsure'] as const;
export type Verdict = (typeof verdicts)[number];

/** What each rule demands, under the rule's name. A result lists the rules in this order. */
export type Rules = Readonly<Record<string, string>>;

/** One row of a trace table: a line that ran, and what it did. */
export interface TraceRow {
  readonly file: string;
  readonly line: number;
  /** The pupil's variables that the line changed, each with its new value as their language shows it. */
  readonly changed: Readonly<Record<string, string>>;
  readonly printed: string;
}

/** One row of the model answer's screen, beside the same row of the pupil's. */
export interface ComparedRow {
  readonly answer: string;
  readonly program: string;
  /** The first difference is in this row. */
  readonly differs: boolean;
}

/** What shows a pupil where a failing case goes wrong. Only a fail has any. */
export interface Evidence {
  /** The file is named as the program's imports would name it. Both are `null` unless the evidence points to one line. */
  readonly file: string | null;
  readonly line: number | null;
  /** The replies that the case gave, in order, so that the pupil can type them in. */
  readonly typed: readonly { readonly prompt: string; readonly reply: string }[];
  readonly throws: readonly { readonly sides: number; readonly face: number }[];
  readonly trace: readonly TraceRow[];
  /** Only an exercise that is marked by example has this. */
  readonly comparison?: readonly ComparedRow[] | undefined;
}

export const noEvidence: Evidence = { file: null, line: null, typed: [], throws: [], trace: [] };

/** The verdict on one rule. A text that does not apply is empty. */
export interface Check extends Evidence {
  readonly name: string;
  readonly verdict: Verdict;
  /** It is false for a rule that was never tested. The verdict is then `unsure`. */
  readonly judged: boolean;
  /** The case that was run, such as "The d12 shows 11 and the d4 shows 4". */
  readonly case: string;
  readonly expected: string;
  /** What the program did or, for `unsure`, why that cannot be judged. */
  readonly got: string;
  /** The likely mistake behind a fail, in a pupil's words. */
  readonly slip: string;
  /** The screen as a user would see it, with the scripted throws and the files in square brackets. */
  readonly transcript: string;
}

export interface Marks {
  readonly verdict: Verdict;
  /** One sentence on the first rule that decided the verdict. */
  readonly summary: string;
  readonly checks: readonly Check[];
}

/** A file that played no part in any verdict. */
export interface Unused {
  readonly path: string;
  readonly reason: string;
}

/** The teacher's word on one program. It lapses, and counts for nothing, once the program has changed. */
export interface Decision {
  readonly verdict?: 'pass' | 'fail';
  readonly comment: string;
  readonly isLapsed: boolean;
}

/** Says whose program a result is for, and which version of it. */
export interface Origin {
  /** The pupil's name, and then the one on their work if a class list changed it. */
  readonly names: readonly string[];
  /** The full path of all that they handed in. */
  readonly work: string;
  readonly digest: string;
}

/** Every text here may hold a pupil's control characters, so make it printable before showing it. */
export interface Result extends Omit<Marks, 'verdict'> {
  /** The task's name. */
  readonly task: string;
  /** A task that is `not attempted` has no program and no checks. */
  readonly verdict: Verdict | 'not attempted';
  /** The path of the file that was run. */
  readonly program: string;
  readonly pupil: string;
  /** The pupil's place among the hand-ins, from 1. It tells two pupils of one name apart. */
  readonly pupilNumber: number;
  /** The paths of the modules and the data files that the program names. */
  readonly uses: readonly string[];
  /** The paths of the pupil's other versions of the program. */
  readonly passedOver: readonly string[];
  /** The rest of the pupil's files, with those that were passed over. */
  readonly unused: readonly Unused[];
  /** The other pupils who have the same program, and "the model answer" if it is that. */
  readonly sameAs?: readonly string[];
  readonly decision?: Decision;
  // The JSON leaves out the rest.
  /** The files as they were marked. */
  readonly source?: Source;
  /** The program and then its modules, named as a check's `file` names them. There are none if nothing could be run. */
  readonly code?: readonly TextFile[];
  readonly origin?: Origin;
  /** When the program was last saved, in milliseconds since 1970. Only Mark knows this. */
  readonly savedAt?: number;
}

/** The first fail, or else the first `unsure`, or else the first pass. */
export const worstOf = <F extends Pick<Check, 'verdict'>>(
  judgements: readonly (F | undefined)[],
): F | undefined =>
  judgements.find((each) => each?.verdict === 'fail') ??
  judgements.find((each) => each?.verdict === 'unsure') ??
  judgements.find((each) => each !== undefined);

/** A crash may be charged to any rule. */
export const isCrash = ({ got }: Check) => got.startsWith('A crash ');

export const teachersVerdict = ({ decision }: Result) => (decision?.isLapsed ? undefined : decision?.verdict);

/** The verdict that counts: the teacher's if there is one, and otherwise the marker's. */
export const standingOf = (result: Result) => teachersVerdict(result) ?? result.verdict;
