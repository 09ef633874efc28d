import { entryFor } from '../../machines/lists.ts';
import type { Key } from '../terminal/keys.ts';

/** A binding says what a key does. The footer, the help and the key handler all read the same list of them. */
export interface Binding {
  /** A binding matches keys by name, or by a test. */
  readonly keys: readonly string[] | ((key: Key) => boolean);
  /** The footer and the help show this pair. A binding without it still works, but is not listed. */
  readonly shows?: readonly [keys: string, meaning: string];
  /** A crowded footer drops the lowest priority first. See `lowestPriority` and `lowPriority`. */
  readonly priority?: 0 | 1;
  readonly isDeliberate?: boolean;
  /** A binding without `run` ignores its key, and so prevents the warning that the key does nothing. */
  run?(key: Key): void;
}

/** The list allows `false`, so that a binding can be written as `condition && binding`. */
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

/** Marks a binding that a crowded footer drops first, such as a second way to do something. */
export const lowestPriority = (binding: Binding): Binding => ({ ...binding, priority: 0 });
/** Marks a binding that a crowded footer drops next, because one can play without it. */
export const lowPriority = (binding: Binding): Binding => ({ ...binding, priority: 1 });

/** Marks a binding that needs a press of its own. The repeats of a held key do not run it. */
export const deliberate = (binding: Binding): Binding => ({ ...binding, isDeliberate: true });

export const isDigit = ({ name }: Key) => /^\d$/.test(name);

export const bindingFor = (bindings: readonly Binding[], key: Key) =>
  bindings.find(({ keys }) => (typeof keys === 'function' ? keys(key) : keys.includes(key.name)));

export const shownKeys = (bindings: readonly Binding[]) =>
  bindings.flatMap(({ shows }) => (shows ? [shows] : []));

/** Each of these keys moves this many rows through a list. */
const steps = { up: -1, k: -1, down: 1, j: 1, pageUp: -10, pageDown: 10, home: -Infinity, end: Infinity };

export const scrollKeys = (meaning: string, move: (by: number) => void): Binding => ({
  keys: Object.keys(steps),
  shows: ['↑↓', meaning],
  run: ({ name }) => move(entryFor(steps, name)),
});

/** ← moves by -1, and → by 1. Any `others` act as → does. */
export const sideKeys = (
  meaning: string,
  move: (by: number) => void,
  others: readonly string[] = [],
): Binding => ({
  keys: ['left', 'right', ...others],
  shows: ['←→', meaning],
  run: ({ name }) => move(name === 'left' ? -1 : 1),
});
