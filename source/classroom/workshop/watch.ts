import { isDeepStrictEqual } from 'node:util';
import type { Work } from '../../../machines/classroom/workshop/lesson.ts';

/** These are in milliseconds. */
export const pace = { poll: 200, settle: 40, doubt: 1000 };

const textOf = (work: Work | undefined) =>
  work?.type === 'program'
    ? work.source.files.find(({ name }) => name === work.source.main)?.text
    : undefined;

/** An editor that is saving may remove the file, lock it, empty it, or have written only its start. */
function mayBeMidSave(now: Work, before: Work | undefined): boolean {
  const [text, earlier] = [textOf(now), textOf(before)];
  if (text === undefined) return before !== undefined;
  if (earlier === undefined || text === earlier) return false;
  return earlier.startsWith(text) || (earlier.endsWith('\n') && !text.endsWith('\n'));
}

const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Reports the work, and then each change once it has stayed the same for a moment. The contents are compared, because
 * a network drive sends no events, and may give a changed file the same size and time.
 */
export async function watch(read: () => Promise<Work>, report: (work: Work) => void, signal: AbortSignal) {
  let reported: Work | undefined;
  let last: Work | undefined;
  let steadyFor = 0;
  while (!signal.aborted) {
    const now = await read();
    steadyFor = isDeepStrictEqual(now, last) ? steadyFor + pace.settle : 0;
    last = now;
    const isSteady = steadyFor >= (mayBeMidSave(now, reported) ? pace.doubt : pace.settle);
    if (isSteady && !isDeepStrictEqual(now, reported)) {
      reported = now;
      report(now);
    }
    await wait(isDeepStrictEqual(now, reported) ? pace.poll : pace.settle);
  }
}
