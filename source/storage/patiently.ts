import { FileBusy } from './file-error.ts';

/** Long enough to outlast a lock that a killed process left, and then a queue of classmates. */
export const patienceMs = 12_000;

export interface Patience {
  /** Ends the wait, which then fails with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called before each pause. */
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

/** Runs a storage call at once, and again for as long as its file is busy. Keys work in between. */
export async function patiently<T>(work: () => T, { signal, onWait }: Patience = {}): Promise<T> {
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
