import { basename } from 'node:path';
import type { Message } from '../../machines/app/dialog.ts';
import type { FileNews } from '../storage/change-table.ts';
import { printable } from '../storage/file-error.ts';
import { patiently } from '../storage/patiently.ts';
import type { Invocation } from '../storage/recorder-work.ts';
import { describeNews } from '../text/files.ts';

export const showMessage = ({ system }: Pick<Invocation, 'system'>, message: Message) =>
  system.get('dialog')?.send({ type: 'TELL', message });

export const showFileNews = (invocation: Pick<Invocation, 'system'>, news: FileNews) =>
  showMessage(invocation, { text: describeNews(news), isGoodNews: true });

/** While the work's file is busy, the screen says so and the keys go on working. */
export async function waitVisibly<T>(work: () => T, { signal, system }: Invocation): Promise<T> {
  let file: string | undefined;
  function onWait({ path }: { path: string }): void {
    if (file !== undefined) return;
    file = printable(basename(path));
    system.get('dialog')?.send({ type: 'WAIT', file });
  }
  try {
    return await patiently(work, { signal, onWait });
  } finally {
    if (file !== undefined) system.get('dialog')?.send({ type: 'WAITED', file });
  }
}

/** Long work pauses after this time, so that a waiting key can be handled. */
const sliceMs = 15;

/** The steps run in short slices, so that keys go on working. The first slice runs at once. */
export async function betweenKeys<T>(steps: Iterable<T>, signal: AbortSignal): Promise<T[]> {
  const results = [];
  let sliceEnd = performance.now() + sliceMs;
  for (const step of steps) {
    results.push(step);
    if (performance.now() < sliceEnd) continue;
    await new Promise(setImmediate);
    signal.throwIfAborted();
    sliceEnd = performance.now() + sliceMs;
  }
  return results;
}
