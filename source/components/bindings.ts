import type { Key } from '../terminal/keys.ts';

/** What a key does on the open screen. The footer, the help and the handler all read the same list. */
export interface Binding {
  /** The names of its keys, or a test of a key. */
  readonly keys: readonly string[] | ((key: Key) => boolean);
  /** The keys and their meaning, as shown. A binding without them works unseen. */
  readonly shows?: readonly [keys: string, meaning: string];
  /** How much a crowded footer needs it, if less than most. See `lowestPriority` and `lowPriority`. */
  readonly need?: 0 | 1;
  /** Left out where the key is meant to do nothing, without a complaint. */
  run?(key: Key): void;
}

/** A list in which a binding that does not apply can be written `condition && binding`. */
export type Bindings = readonly (Binding | false | undefined)[];

export const present = (bindings: Bindings) =>
  bindings.filter((each) => each !== false && each !== undefined);

const labels: Readonly<Record<string, string>> = { ' ': 'Space', enter: 'Enter', escape: 'Esc', tab: 'Tab' };

export const keyLabel = (key: string) => labels[key] ?? key;

export const bind = (key: string, meaning: string, run: () => void): Binding => ({
  keys: [key],
  shows: [keyLabel(key), meaning],
  run,
});

/** The first to leave a crowded footer: a second way to do something, or a look behind the scenes. */
export const lowestPriority = (binding: Binding): Binding => ({ ...binding, need: 0 });
/** The next to leave it: a key that one can play without. */
export const lowPriority = (binding: Binding): Binding => ({ ...binding, need: 1 });

export const isDigit = ({ name }: Key) => /^\d$/.test(name);

export const bindingFor = (bindings: readonly Binding[], key: Key) =>
  bindings.find(({ keys }) => (typeof keys === 'function' ? keys(key) : keys.includes(key.name)));

export const shownKeys = (bindings: readonly Binding[]) =>
  bindings.flatMap(({ shows }) => (shows ? [shows] : []));

/** How far a key moves through a list, if it does. */
export function stepFor({ name }: Key, page = 10): number | undefined {
  const steps: Record<string, number> = {
    up: -1,
    k: -1,
    down: 1,
    j: 1,
    pageUp: -page,
    pageDown: page,
    home: -Infinity,
    end: Infinity,
  };
  return steps[name];
}

export const scrollKeys = (meaning: string, move: (by: number) => void, page?: number): Binding => ({
  keys: (key) => stepFor(key) !== undefined,
  shows: ['↑↓', meaning],
  run: (key) => move(stepFor(key, page) ?? 0),
});
