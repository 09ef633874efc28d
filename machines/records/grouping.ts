import { at } from '../lists.ts';
import { nameKey } from '../names.ts';

export const latest = <T>(items: readonly T[]) => at(items, items.length - 1);

export const count = <T>(items: readonly T[], test: (item: T) => boolean) => items.filter(test).length;

/** Each group keeps its items in their original order. Node 20 has no `Map.groupBy`. */
export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** Names are compared by code point, not by locale, so that a table has the same order on every machine. */
export function byName(one: { name: string }, other: { name: string }): number {
  const [first, second] = [nameKey(one.name), nameKey(other.name)];
  return Number(first > second) - Number(first < second);
}
