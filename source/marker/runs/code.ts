import type { Place } from '../../../machines/classroom/source.ts';
import type { Line } from './evidence/lines.ts';
import type { Crash } from './program.ts';

// What the marker needs from whatever knows the program's language.

/** What is written in some code. Nothing comes from a comment, and nothing in a string counts as code. */
export interface Facts {
  /** Each use of a variable, a function, an attribute or a module. `targets` are those that are given a value. */
  readonly names: readonly string[];
  readonly targets: readonly string[];
  readonly numbers: readonly number[];
  readonly strings: readonly string[];
  /** The names, numbers and strings, in lower case and one to a line, to be searched as prose. */
  readonly words: string;
  readonly operators: readonly string[];
  /** What each division is by. It is NaN unless it is written as a number. */
  readonly divisors: readonly number[];
  /** The names of the functions and methods that are called. */
  readonly calls: readonly string[];
}

/** What the code around a prompt says about its answer. */
export interface InputUse {
  readonly wantsNumber: boolean;
  /** Whether the answer is thrown away, as it is after "Press Enter". */
  readonly isIgnored: boolean;
  /** Whether it is thrown away, or else kept in a variable that is never read. */
  readonly isUnused: boolean;
  /** The names, in lower case, of the variables that take the answer: in the line that asks, and then in its callers. */
  readonly variables: readonly string[];
  /** What the answer is split at, if it holds several values. */
  readonly separator: string | undefined;
  /** Whether a caller passed the prompt's words to the function that asks. */
  readonly isGivenWords: boolean;
}

export interface CrashCause {
  /** The error as the language reports it. */
  readonly report: string;
  /** The likely mistake, in a pupil's words. */
  readonly slip: string;
  /** Why the crash may not happen on the pupil's own computer. */
  readonly excuse: string | undefined;
  /** Whether some other reply to a prompt might have avoided the crash. */
  readonly repliesToBlame: 'certainly' | 'possibly' | 'no';
}

export type Action = 'asks' | 'throws' | 'saves';

export interface NamedPlace {
  readonly name: string;
  readonly place: Place;
}

/** A reply that is compared with a value which it can never equal, because one is text and the other a number. */
export interface Mismatch {
  isAskedAt(place: Place): boolean;
  readonly slip: string;
  /** The line that disagrees with the rest of the program, if only one does. */
  readonly oddOneOut: Place | undefined;
}

/** A line that runs, but cannot mean what it says. It is in a `test` of a value, in `output`, or in any other `step`. */
export interface Slip {
  readonly kind: 'test' | 'output' | 'step';
  readonly place: Place;
  /** What is wrong and how to fix it, for a pupil. It follows a colon, and has no full stop. */
  readonly sentence: string;
}

export type Habit =
  | 'asks'
  | 'uses chance'
  | 'can repeat'
  | 'writes files'
  | 'reads arguments'
  | 'seeds its dice'
  | 'pauses in a loop';

/** Clues from a program's code. They choose what to type and explain what a run showed, and never decide a pass. */
export interface Code extends Facts {
  /** The facts of each statement, in order. A block is no part of its heading. */
  readonly statements: readonly Facts[];
  /** The parts of the language in the code that can run, by a teacher's names for them. */
  constructs(): ReadonlySet<string>;
  /** The lines of the main file at which a statement starts, apart from the headings of blocks. */
  readonly statementLines: readonly number[];
  /** Why the program should not be run at all, if it should not. */
  readonly refusal: string | undefined;
  /** What to tell the teacher if the program tries to leave its sandbox. */
  readonly blockedMessage: string;
  has(habit: Habit): boolean;
  factsAt(place: Place): Facts;
  /** The short strings in the code, which include whatever an answer is compared with. The nearest come first. */
  literalsNear(place: Place | undefined): string[];
  /**
   * The function that would lead to an action, if the program has no way to the action that is ever called.
   * With `isAbout`, code counts only if its words are about the right thing.
   */
  neverCalled(action: Action, isAbout?: (prose: string) => boolean): NamedPlace | undefined;
  /** The variables that a function sets for itself alone, although the rest of the program has one of that name. */
  localChanges(): readonly NamedPlace[];
  /** Where the dice are given a constant seed, if that happens in every run. */
  fixedSeed(): Place | undefined;
  mismatches(): readonly Mismatch[];
  /** A sentence to add to the hint about a value that is missing from this output. It may be empty. */
  explainOutput(output: string): string;
  slips(): readonly Slip[];
  /** The earlier line that plainly caused a crash, if one of the `lines` that ran did. */
  causeOf(crash: Crash, lines: readonly Line[]): Place | undefined;
  readInput(places: readonly Place[]): InputUse;
  explain(crash: Crash, replies: readonly string[]): CrashCause;
}
