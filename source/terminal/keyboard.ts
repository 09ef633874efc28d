import { EventEmitter } from 'node:events';
import { unstable_IdlePriority, unstable_scheduleCallback } from 'scheduler';
import { holdBack, splitKeys } from './keys.ts';
import { ignore, standIn } from './stand-in.ts';

/** How long the rest of an escape sequence may take to arrive. After that, it was the Esc key. */
const escapeWaitMs = 25;

/** Resolves once React has committed and run its effects, so that the screen's new key handlers listen. */
export async function reactAtRest(): Promise<void> {
  // Ink passes on a lone Esc from a setImmediate of its own.
  await new Promise((resolve) => setImmediate(resolve));
  await new Promise<void>((resolve) => unstable_scheduleCallback(unstable_IdlePriority, () => resolve()));
}

interface KeyHooks {
  beforeKey(): void;
  /** Whether the key has been dealt with, so that Ink is not to have it. */
  takes(key: string): boolean;
}

/**
 * A stdin that gives Ink one key at a time. Stock Ink handles a whole read with the handlers of the screen
 * that was open when it began.
 */
export function openKeyboard({ beforeKey, takes }: KeyHooks): NodeJS.ReadStream {
  const ink = new EventEmitter();
  const queue: string[] = [];
  let offered: string[] = [];
  let held = '';
  let timer: NodeJS.Timeout | undefined;
  let done = reactAtRest();

  async function handOver(): Promise<void> {
    for (const key of queue.splice(0)) {
      beforeKey();
      await reactAtRest();
      if (takes(key)) continue;
      offered = [key];
      ink.emit('readable');
      await reactAtRest();
    }
  }

  function take(text: string): void {
    queue.push(...splitKeys(text));
    done = done.then(handOver);
  }

  process.stdin.setEncoding('utf8').on('data', (chunk: string) => {
    clearTimeout(timer);
    const [ready, rest] = holdBack(held + chunk);
    held = rest;
    take(ready);
    if (held === '') return;
    timer = setTimeout(() => {
      take(held);
      held = '';
    }, escapeWaitMs);
  });

  return standIn(process.stdin, {
    read: () => offered.shift() ?? null,
    addListener: ink.addListener.bind(ink),
    removeListener: ink.removeListener.bind(ink),
    setRawMode: ignore,
    setEncoding: ignore,
    ref: ignore,
    unref: ignore,
  });
}
