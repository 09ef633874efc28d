import type { Key } from './keys.ts';

// A terminal never reports that a key was released. A held key is known only by its rhythm: one press, a pause, and
// then repeats that come faster than anyone taps.

/** Keyboards repeat every 30 to 90 ms, and quick tapping leaves about 150 ms between presses. */
const repeatMs = 120;
/** The pause before the first repeat is at most this long. */
const longestPauseMs = 2000;

interface Arrival {
  readonly name: string;
  readonly time: number;
  isRepeated: boolean;
}

/** The first repeat looks like a second press, until the next repeat comes or fails to. */
async function isSoonRepeated(arrival: Arrival): Promise<boolean> {
  const wait = Math.max(0, arrival.time + repeatMs - performance.now());
  // After slow work a timer can fire before waiting input is read, so the stream gets one more turn first.
  if (!arrival.isRepeated) await new Promise((resolve) => setTimeout(() => setImmediate(resolve), wait));
  return arrival.isRepeated;
}

/** Returns a function that must see each key as it arrives. It adds `isHeld` to any that could be a repeat. */
export function watchForHeldKeys(): (key: Key) => Key {
  let last: Arrival | undefined;
  return (key) => {
    const before = last;
    const arrival = { name: key.name, time: performance.now(), isRepeated: false };
    last = arrival;
    if (before?.name !== key.name) return key;
    before.isRepeated = true;
    const gap = arrival.time - before.time;
    return gap > longestPauseMs
      ? key
      : { ...key, isHeld: async () => gap < repeatMs || isSoonRepeated(arrival) };
  };
}
