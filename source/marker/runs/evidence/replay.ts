import type { Runnable } from '../program.ts';
import { type Asked, askedIn, type Drawn, type Run } from '../prompts/steps.ts';
import { type Line, took } from './lines.ts';

const mostLines = 600;

export interface Replay {
  readonly lines: readonly Line[];
  /** Whether it took every reply and throw, and ended as the run did. */
  readonly isWhole: boolean;
}

/** Gives a program the replies and the faces of one of its runs again, and notes each line that runs. */
export function replay(program: Runnable, run: Run): Replay {
  const replies = askedIn(run.steps);
  const faces = run.steps.filter((step) => step.type === 'drawn');
  const lines: Line[] = [];
  let printed = '';
  const asked: Asked[] = [];
  const thrown: Drawn[] = [];
  // The cause of a crash may lie anywhere before it.
  const start = run.ending.type === 'crash' ? undefined : run.shownFrom;
  const { ending } = program.run({
    given: run.given,
    print(text) {
      printed += text;
    },
    answer({ text }) {
      const next = replies.shift();
      printed += `${text}\n`;
      if (next) asked.push(next);
      return next?.reply;
    },
    face() {
      const next = faces.shift();
      if (next && next.kind !== 'other') thrown.push(next);
      return next?.face;
    },
    watch(line) {
      const next = {
        ...line,
        index: lines.length,
        printed,
        asked: asked.splice(0),
        thrown: thrown.splice(0),
      };
      if (!start || lines.length > 0 || took(next, start)) lines.push(next);
      printed = '';
      return lines.length < mostLines;
    },
  });
  const isWhole = lines.length < mostLines && replies.length + faces.length === 0;
  return { lines, isWhole: isWhole && ending.type === run.ending.type };
}
