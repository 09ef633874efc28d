import { useSelector } from '@xstate/react';
import * as v from 'valibot';
import type { Entrant } from '../../machines/cup/plan.ts';
import { nameKey } from '../../machines/names.ts';
import { recordedGames } from '../../machines/records/book.ts';
import { groupBy } from '../../machines/records/grouping.ts';
import { useAppContext, useSettings } from '../app/hooks.ts';

const people = v.array(v.object({ name: v.string() }));

/** Returns these players, and then those of the last game and of the records, with each name once. */
export function useRemembered(players: readonly Entrant[]): Entrant[] {
  const { names } = useSettings().settings;
  const tables = useSelector(useAppContext('records'), ({ context }) => context.book?.all.tables);
  const recorded = recordedGames.flatMap(({ kind, tally }) =>
    tally.league && tables ? v.parse(people, tables[kind]) : [],
  );
  const all = [...players, ...names.map((name) => ({ name })), ...recorded];
  return groupBy(all, ({ name }) => nameKey(name)).flatMap((namesakes) => namesakes.slice(0, 1));
}
