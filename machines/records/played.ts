import * as v from 'valibot';
import { at } from '../lists.ts';
import { nameKey } from '../names.ts';
import { type Result, resultSchema } from './result.ts';

export const playedSchema = v.object({
  /** The same for every copy of a game, whatever its file is called. */
  id: v.string(),
  kind: v.string(),
  dice: v.picklist(['virtual', 'real']),
  /** In milliseconds since 1970. */
  time: v.number(),
  result: resultSchema,
});

/** A finished game, as the records see it. */
export type PlayedGame<Added extends Result = Result> = v.InferOutput<typeof playedSchema> & {
  result: Added;
};

// What the tallies have in common.

export const latest = <T>(items: readonly T[]) => at(items, items.length - 1);

export const count = <T>(items: readonly T[], test: (item: T) => boolean) => items.filter(test).length;

/** The items that share a key, in their own order. No group is empty. */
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

/** By code point, so that a table has the same order on every machine. */
export function byName(one: { name: string }, other: { name: string }): number {
  const [first, second] = [nameKey(one.name), nameKey(other.name)];
  return Number(first > second) - Number(first < second);
}
