import { watchForHeldKeys } from './held-keys.ts';
import { KeyParser } from './key-parser.ts';
import type { Key } from './keys.ts';

/** Up to this many queued keys still run before a Ctrl+C. A longer queue comes from a held key, and is dropped. */
const mostKeysBeforeInterrupt = 32;

const word = String.raw`\p{Lu}?[\p{Ll}\p{M}]+`;
const prose = new RegExp(`^${word}(?:[ ,.'’!-]+(?:${word}|\\p{Lu}))*[ .!]*$`, 'u');

/**
 * Whether one read is a paste from a terminal that does not mark them. Keys typed ahead also come in one read,
 * so only plain words count: a name, or a phrase. A field takes those alike whether typed or pasted.
 */
export function looksPasted(text: string): boolean {
  const isName = /^\p{Lu}[\p{Ll}\p{M}]{2}/u.test(text);
  const isPhrase = /\p{L}{2} +\p{L}{2}/u.test(text) && new Set(text).size > 5;
  return (isName || isPhrase) && prose.test(text);
}

/** This matches an arrow or editing key that has lost its leading Esc. Nobody could type that within one read. */
const sequenceTail = /^(?:\[[\d;]*[A-DFH~]|O[A-D])/;

interface KeyHandlers {
  /** The next key waits for this one's promise. */
  onKey(key: Key): Promise<void>;
  onInterrupt(): void;
}

/** Delivers a stream's keys one at a time, in order, and returns a function that stops reading. */
export function readKeys(input: NodeJS.ReadableStream, { onKey, onInterrupt }: KeyHandlers): () => void {
  const parser = new KeyParser();
  const queue: Key[] = [];
  const watched = watchForHeldKeys();
  let isDelivering = false;
  let isAfterEscape = false;
  let timer: NodeJS.Timeout | undefined;

  async function deliver(): Promise<void> {
    isDelivering = true;
    for (let key = queue.shift(); key; key = queue.shift()) {
      if (key.name === 'ctrl+c') onInterrupt();
      else await onKey(key);
    }
    isDelivering = false;
  }

  function enqueue(keys: readonly Key[]): void {
    for (const key of keys) {
      if (key.name === 'ctrl+c' && queue.length > mostKeysBeforeInterrupt) queue.length = 0;
      queue.push(watched(key));
      isAfterEscape = key.name === 'escape';
    }
    if (!isDelivering) void deliver();
  }

  function waitForTheRest(ms: number): void {
    // After slow work a timer can fire before waiting input is read, so the stream gets one more turn first.
    const started = setTimeout(() => setImmediate(() => timer === started && enqueue(parser.flush())), ms);
    timer = started;
  }

  function stopWaiting(): void {
    clearTimeout(timer);
    timer = undefined;
  }

  function read(bytes: Buffer): void {
    stopWaiting();
    const text = bytes.toString();
    const isBetweenKeys = parser.waitMs === undefined;
    // On a very slow link an arrow's first byte may have been taken for Esc. Its other bytes must not be typed as
    // letters.
    if (isBetweenKeys && isAfterEscape && sequenceTail.test(text)) parser.read(Buffer.from('\x1b'));
    const keys = isBetweenKeys && looksPasted(text) ? [{ name: 'paste', text }] : parser.read(bytes);
    if (parser.waitMs !== undefined) waitForTheRest(parser.waitMs);
    enqueue(keys);
  }

  input.on('data', read);
  return () => {
    input.off('data', read).pause();
    stopWaiting();
    queue.length = 0;
  };
}
