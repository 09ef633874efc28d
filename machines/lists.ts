export type Pair<T> = readonly [T, T];
export type Side = 0 | 1;

export const bothSides: Pair<Side> = [0, 1];
export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

export function mapPair<T, U>(pair: Pair<T>, change: (item: T, side: Side) => U): Pair<U> {
  return [change(pair[0], 0), change(pair[1], 1)];
}

export function withSide<T>(pair: Pair<T>, side: Side, item: T): Pair<T> {
  return side === 0 ? [item, pair[1]] : [pair[0], item];
}

/** For an index that is known to be in range. */
export function at<T>(list: ArrayLike<T>, index: number): T {
  const item = list[index];
  if (item === undefined) throw new RangeError(`no item ${index} in a list of ${list.length}`);
  return item;
}

export const range = (length: number, from = 0) => Array.from({ length }, (_, index) => from + index);
export const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0);

/** The nearest index from 0 to `last`, and 0 if `last` is below that. */
export const clampIndex = (index: number, last: number) => Math.max(0, Math.min(index, last));

/** For a key that is known to be there. */
export function entryFor<T>(entries: Readonly<Record<string, T>>, key: string): T {
  const entry = entries[key];
  if (entry === undefined) throw new RangeError(`no entry for ${key}`);
  return entry;
}

export const countOf = <T>(items: readonly T[], item: T) => items.filter((each) => each === item).length;
