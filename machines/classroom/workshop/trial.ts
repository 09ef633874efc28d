import { createStream, indexBelow } from '../../dice/stream.ts';
import { overLimit } from '../marking/broken-runs.ts';
import type { Ending, Runnable } from '../marking/program.ts';
import { withoutEscapes } from '../marking/reading.ts';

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
  /** A `note` tells of a throw or a file, and is not the program's own output. */
  readonly kind: 'output' | 'note';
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

const mostLines = 400;
const mostLinesOfFile = 20;

function endOf({ code, main }: Runnable, ending: Ending, replies: readonly string[]): Pause {
  const fault = (text: string): Pause => ({ type: 'end', text, isFault: true });
  if (ending.type === 'blocked') return fault(code.blockedMessage);
  if (ending.type === 'limit') return fault(`${overLimit[ending.limit]}.`);
  if (ending.type !== 'crash') return { type: 'end', text: 'Your program has ended.', isFault: false };
  const { report, slip } = code.explain(ending, replies);
  if (ending.error === 'Unsupported') return fault(`It needs something that this Python lacks: ${report}.`);
  const place = ending.line ? ` at ${ending.file === main ? '' : `${ending.file} `}line ${ending.line}` : '';
  return fault(`It crashed${place}: ${slip}.${slip === report ? '' : `\n${report}`}`);
}

/** A carriage return goes back to the start of the line, as in a progress bar, so only what follows it stays. */
const asShown = (text: string) => withoutEscapes(text).replace(/\r+$/, '').split('\r').at(-1) ?? '';

export function tryOut(program: Runnable, moves: Moves, seed: number): Trial {
  // A program that fixes its seed throws the same in every run, and the pupil should see that here too.
  const stream = createStream(program.code.fixedSeed() ? 0 : seed);
  const replies = [...moves.replies];
  const lines: TrialLine[] = [];
  const faces: number[] = [];
  let unfinished = '';
  let pause: Pause | undefined;
  const add = (kind: TrialLine['kind'], text: string, reply = '') =>
    lines.push({ kind, text: asShown(text), reply });

  function print(text: string): void {
    const parts = (unfinished + text).split('\n');
    unfinished = parts.pop() ?? '';
    for (const part of parts) add('output', part);
  }

  const { ending, files } = program.run({
    print,
    answer({ text }) {
      print(text);
      const reply = replies.shift();
      if (reply === undefined) pause = { type: 'reply', prompt: asShown(unfinished) };
      else add('output', unfinished, reply);
      unfinished = '';
      return reply;
    },
    face({ sides, kind }) {
      const isDie = kind !== 'other' && sides > 1;
      const given = moves.faces[faces.length];
      if (given === undefined && isDie && moves.dice === 'chosen') {
        pause = { type: 'face', sides };
        return undefined;
      }
      const random = indexBelow(sides, stream) + 1;
      const face = given ?? random;
      faces.push(face);
      if (isDie) add('note', `d${sides}: ${face}`);
      return face;
    },
  });

  if (unfinished) add('output', unfinished);
  for (const { name, text } of pause ? [] : files) {
    const rows = text.trimEnd().split('\n');
    add('note', `file ${name}, which is not kept`);
    for (const row of rows.slice(0, mostLinesOfFile)) add('output', row);
    if (rows.length > mostLinesOfFile) add('note', `and so on, ${rows.length} lines in all`);
  }
  return {
    lines: lines.slice(-mostLines),
    dropped: Math.max(0, lines.length - mostLines),
    faces,
    pause: pause ?? endOf(program, ending, moves.replies),
  };
}
