import type { Place, Source, TextFile } from '../../../machines/classroom/source.ts';
import type { Code } from './code.ts';
import type { LineRun } from './evidence/lines.ts';
import type { AskedValues } from './prompts/values.ts';

// What the marker needs from whatever runs a program.

export interface Prompt {
  readonly text: string;
  /** The line that asked, and then the lines that led to it. */
  readonly places: readonly Place[];
}

export interface Draw {
  readonly sides: number;
  /**
   * `whole` picks one of so many whole numbers. `scaled` is a fraction that the program multiplied by `sides`,
   * which it may go on to round in any way. `other` picks something that is no number, such as a name.
   */
  readonly kind: 'whole' | 'scaled' | 'other';
}

/** The user and the dice of one run. Returning `undefined` stops the program. */
export interface Script {
  /** Files to put beside the program for this run, in place of any that were handed in under their names. */
  readonly given?: readonly TextFile[] | undefined;
  print(text: string): void;
  answer(prompt: Prompt): string | undefined;
  /** A face, from 1 to `sides`. */
  face(draw: Draw): number | undefined;
  /** If this is given, it is called after each line that runs. Returning false stops the program. */
  watch?(line: LineRun): boolean;
}

/** What one run may use. */
export const limits = { seconds: 2, characters: 100_000, draws: 2000, memoryMiB: 256, filesMiB: 4 } as const;
export type Limit = 'time' | 'output' | 'draws' | 'memory' | 'files';

/** Its line is 0 if the place is not known. */
export interface Crash extends Place {
  readonly type: 'crash';
  readonly error: string;
  readonly message: string;
  /** If a name was not found, these are the names that were there. */
  readonly known?: readonly string[] | undefined;
}

export type Ending =
  | { readonly type: 'finished' }
  | { readonly type: 'stopped' }
  /** It tried to reach something outside its sandbox. */
  | { readonly type: 'blocked' }
  | { readonly type: 'limit'; readonly limit: Limit }
  | Crash;

export interface Outcome {
  readonly ending: Ending;
  /** The files that the run made or changed. */
  readonly files: readonly TextFile[];
}

export interface Runnable extends Source {
  readonly code: Code;
  /** Whether the pupil has left this line as the starter had it, and the brief is not about it. It is then never named. */
  readonly isBlameless?: ((place: Place | Crash) => boolean) | undefined;
  /** Runs the program afresh. */
  run(script: Script): Outcome;
  /** Names something that is only imitated here, and that may have changed what the runs so far did. */
  imitation?(): (Place & { readonly message: string }) | undefined;
}

/** The words that place something, such as " at line 7". They are empty if the line is not known or is blameless. */
export function atLine({ main, isBlameless }: Runnable, place: Place): string {
  if (place.line === 0 || isBlameless?.(place)) return '';
  return ` at ${place.file === main ? '' : `${place.file} `}line ${place.line}`;
}

/** A program that is being marked at a task. */
export interface Program extends Runnable {
  readonly values: AskedValues;
  /** The first reply to try at a prompt that is not understood. Without it, the reply is taken from the code. */
  readonly guess?: string;
  /** The key of a question that is to be treated as not understood, whatever its words suggest. */
  readonly misread?: string;
}
