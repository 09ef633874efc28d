import type { Key } from 'ink';
import { widthOf } from '../drawing/columns.ts';
import { paint } from '../drawing/paint.ts';

/** What a key does on the open screen. The footer, the help and the handler all read the same list. */
export interface Binding {
  /** Names as `nameOf` gives them, or a test of one. */
  readonly keys: readonly string[] | ((name: string) => boolean);
  /** The keys and their meaning, as shown. A binding without them works unseen. */
  readonly shows?: readonly [keys: string, meaning: string];
  /** How much a crowded footer needs it, if less than most. See `spare` and `extra`. */
  readonly need?: 0 | 1;
  /** Left out where a menu or a field takes the key itself, or where it is meant to do nothing. */
  run?(name: string): void;
}

/** A list in which a binding that does not apply can be written `condition && binding`. */
export type Bindings = readonly (Binding | false | undefined)[];

export const present = (bindings: Bindings) =>
  bindings.filter((each) => each !== false && each !== undefined);

const namedKeys = [
  'upArrow',
  'downArrow',
  'leftArrow',
  'rightArrow',
  'pageUp',
  'pageDown',
  'home',
  'end',
  'return',
  'escape',
  'backspace',
  'delete',
] as const;

/** Letters are lower case, so that Caps Lock changes nothing. */
export const nameOf = (input: string, key: Key) => namedKeys.find((name) => key[name]) ?? input.toLowerCase();

const labels: Readonly<Record<string, string>> = { ' ': 'Space', return: 'Enter', escape: 'Esc' };

export const bind = (key: string, meaning: string, run: () => void): Binding => ({
  keys: [key],
  shows: [labels[key] ?? key, meaning],
  run,
});

/** A second way to do what another key does. */
export const spare = (binding: Binding): Binding => ({ ...binding, need: 0 });
/** A key that one can play without. */
export const extra = (binding: Binding): Binding => ({ ...binding, need: 1 });

export const isDigit = (name: string) => /^\d$/.test(name);

export const bindingFor = (bindings: readonly Binding[], name: string) =>
  bindings.find(({ keys }) => (typeof keys === 'function' ? keys(name) : keys.includes(name)));

export const shownKeys = (bindings: readonly Binding[]) =>
  bindings.flatMap(({ shows }) => (shows ? [shows] : []));

/** Where the line is too short, the least needed keys give way, from the end. The help lists them all. */
export function footerFor(bindings: readonly Binding[], width: number): string {
  const parts = shownKeys(bindings).map(([keys, meaning]) => `${paint.marked(keys)} ${meaning}`);
  const line = ['   ', '  '].map((gap) => parts.join(gap)).find((each) => widthOf(each) <= width);
  if (line !== undefined) return line;
  const needs = bindings.map(({ shows, need = 2 }) => (shows && shows[0] !== '?' ? need : Infinity));
  return footerFor(bindings.toSpliced(needs.lastIndexOf(Math.min(...needs)), 1), width);
}
