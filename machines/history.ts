/**
 * A history is a list that only grows at its end. Each version shares its earlier items with the one before, so adding
 * an item costs the same however long a game runs. Copying an array would cost more at every ball.
 */
export interface History<T> {
  readonly length: number;
  readonly last?: T;
  readonly earlier?: History<T>;
}

export const emptyHistory: History<never> = { length: 0 };

export const append = <T>(earlier: History<T>, last: T): History<T> => ({
  length: earlier.length + 1,
  last,
  earlier,
});

export const replaceLast = <T>(history: History<T>, last: T): History<T> => ({ ...history, last });

/** The oldest item comes first. A `count` keeps only that many of the latest items. */
export function toArray<T>(history: History<T>, count = history.length): T[] {
  const items: T[] = [];
  let rest: History<T> | undefined = history;
  while (rest?.last !== undefined && items.length < count) {
    items.push(rest.last);
    rest = rest.earlier;
  }
  return items.reverse();
}
