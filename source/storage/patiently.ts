import { FileBusy } from './file-error.ts';

/** This is long enough for a killed process's lock to go stale, and then for a queue of classmates to write. */
export const patienceMs = 12_000;

export interface RetryOptions {
  /** Aborting ends the wait, and the call then fails with the signal's reason. */
  readonly signal?: AbortSignal;
  /** This is called before each pause, so that the app can say that it is waiting. */
  onWait?(error: FileBusy): void;
}

function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, ms);
    signal?.addEventListener('abort', end);
  });
}

/** Runs a storage call, and retries while its file is busy. The pauses are asynchronous, so keys still work. */
export async function patiently<T>(work: () => T, { signal, onWait }: RetryOptions = {}): Promise<T> {
  for (let waited = 0; ; ) {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof FileBusy) || waited >= patienceMs) throw error;
      onWait?.(error);
    }
    signal?.throwIfAborted();
    // The pauses grow, and differ at random, so that a crowd of writers does not retry in step.
    const ms = Math.min(10 + waited / 4, 150) * (0.5 + Math.random());
    await pause(ms, signal);
    signal?.throwIfAborted();
    waited += ms;
  }
}
