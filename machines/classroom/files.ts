// Mark and Worksheets both read a class list and save files. These types are what they pass to the actors that do it.

/** The names in a class list, or why there are none. */
export interface ReadNames {
  readonly names: readonly string[];
  readonly problem?: string;
}

/** The user's answer to where something is to be saved. */
export interface SaveRequest {
  /** The path as it was typed. */
  readonly path: string;
  /** Whether the user has agreed to replace files that this program did not write. */
  readonly mayReplace?: boolean;
}

export interface SaveOutcome {
  /** These lines say what was written, and where. */
  readonly written?: readonly string[];
  /** Nothing was written, because these files are not this program's own. */
  readonly inTheWay?: readonly string[];
  readonly problem?: string;
}

export const isSaved = ({ problem, inTheWay }: SaveOutcome) => !problem && !inTheWay;

/** Passes what an invoked actor gave to a guard or an action. */
export const outputOf = <Output>({ event }: { event: { output: Output } }) => event.output;
