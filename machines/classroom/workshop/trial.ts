// A trial is a program and a log of moves, as a game is. Each move runs the program again from its start, and stops it
// where it wants the next one. So nothing runs while the pupil thinks, and Python is free to mark a save.

export type TrialDice = 'random' | 'chosen';

export interface Moves {
  readonly replies: readonly string[];
  /** A `null` leaves that throw to chance. */
  readonly faces: readonly (number | null)[];
  /** This decides the throws that come after `faces`. */
  readonly dice: TrialDice;
}

/** It may hold a pupil's control characters, so make it printable before showing it. */
export interface TrialLine {
  /** A `throw`, or a `note` about a file, is not the program's own output. */
  readonly kind: 'output' | 'throw' | 'note';
  readonly text: string;
  /** The pupil typed this at the end of the line. */
  readonly reply: string;
}

export type Pause =
  | { readonly type: 'reply'; readonly prompt: string }
  | { readonly type: 'face'; readonly sides: number }
  | { readonly type: 'end'; readonly text: string; readonly isFault: boolean };

export interface Trial {
  /** Only the last lines are kept, and `dropped` counts those before them. */
  readonly lines: readonly TrialLine[];
  readonly dropped: number;
  /** These are all the faces so far, including the random ones, so that the next run repeats them. */
  readonly faces: readonly number[];
  readonly pause: Pause;
}

export const testKinds = ['normal', 'boundary', 'erroneous'] as const;
export type TestKind = (typeof testKinds)[number];

/** One row of a pupil's test table. */
export interface TestRow extends Readonly<Record<'expected' | 'typed' | 'dice' | 'came', string>> {
  readonly kind: TestKind;
}

/** A long run keeps its end, where the result is. */
const mostLinesKept = 30;

export function testRowOf(
  { lines, dropped, pause }: Trial,
  { replies }: Moves,
  kind: TestKind,
  expected: string,
): TestRow {
  const shown = lines.flatMap((line) =>
    line.kind === 'throw' ? [] : `${line.text}${line.reply}`.trim() || [],
  );
  const start = dropped > 0 || shown.length > mostLinesKept ? ['…'] : [];
  const fault = pause.type === 'end' && pause.isFault ? pause.text.split('\n') : [];
  return {
    kind,
    expected,
    typed: replies.map((reply) => reply || '(Enter)').join(' | '),
    dice: lines.flatMap((line) => (line.kind === 'throw' ? line.text : [])).join(' | '),
    came: [...start, ...shown.slice(-mostLinesKept), ...fault].join(' | '),
  };
}

/** A test table lies beside its program, and is named after it. */
export const testTablePath = (program: string) => program.replace(/(?:\.\w+)?$/, '-tests.csv');
