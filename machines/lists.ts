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

/** The caller knows that the index is in range, so a missing item is a bug and throws. */
export function at<T>(list: ArrayLike<T>, index: number): T {
  const item = list[index];
  if (item === undefined) throw new RangeError(`no item ${index} in a list of ${list.length}`);
  return item;
}

export const range = (length: number, from = 0) => Array.from({ length }, (_, index) => from + index);
export const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0);

/** An empty list has a `last` of -1, and the index is then 0. */
export const clampIndex = (index: number, last: number) => Math.max(0, Math.min(index, last));

/** The caller knows that the key is present, so a missing entry is a bug and throws. */
export function entryFor<T>(entries: Readonly<Record<string, T>>, key: string): T {
  const entry = entries[key];
  if (entry === undefined) throw new RangeError(`no entry for ${key}`);
  return entry;
}

export const countOf = <T>(items: readonly T[], item: T) => items.filter((each) => each === item).length;
