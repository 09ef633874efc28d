import type { Moves, Pause, Trial, TrialLine } from '../../../machines/classroom/workshop/trial.ts';
import { createStream, indexBelow } from '../../../machines/dice/stream.ts';
import { overLimit } from '../runs/broken-runs.ts';
import { doubtAbout } from '../runs/doubt.ts';
import type { Ending, Runnable } from '../runs/program.ts';
import { withoutEscapes } from '../runs/reading.ts';

const mostLines = 400;
const mostLinesOfFile = 20;

function endOf(program: Runnable, ending: Ending, replies: readonly string[]): Pause {
  const { code, main } = program;
  const fault = (text: string): Pause => {
    const doubt = doubtAbout(program);
    return { type: 'end', text: doubt ? `${text}\n${doubt}` : text, isFault: true };
  };
  if (ending.type === 'blocked') return fault(code.blockedMessage);
  if (ending.type === 'limit') return fault(`${overLimit[ending.limit]}.`);
  if (ending.type !== 'crash') return { type: 'end', text: 'The program has ended.', isFault: false };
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
      if (isDie) add('throw', `d${sides}: ${face}`);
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
