import { useMemo, useState } from 'react';
import { clampIndex } from '../../machines/lists.ts';
import { nameKey } from '../../machines/names.ts';
import { type Binding, type Bindings, bind, lowPriority, scrollKeys } from './bindings.ts';
import type { FieldState } from './field.tsx';
import { useField } from './use-field.ts';

export interface ListState<T> {
  /** These are the items that pass the filter. */
  readonly items: readonly T[];
  readonly total: number;
  readonly index: number;
  readonly filter: string;
  /** The field exists only while the filter is being typed. */
  readonly field?: FieldState;
}

/**
 * Holds a long list's marked row and its filter. The filter searches `textOf`, which must be a stable function.
 * If items come and go, `keyOf` keeps the mark on the same one.
 */
export function useList<T>(
  all: readonly T[],
  textOf: (item: T) => string,
  initial = 0,
  keyOf?: (item: T) => string,
) {
  const [wanted, setWanted] = useState<{ row: number; key?: string }>({ row: initial });
  const [isTyping, setTyping] = useState(false);
  const [timesCleared, setTimesCleared] = useState(0);
  const {
    field,
    text: filter,
    editing,
  } = useField({ resetKey: timesCleared, onChange: () => setWanted({ row: 0 }) });
  const sought = nameKey(filter.trim());
  const isSearched = isTyping || sought !== '';
  const texts = useMemo(
    () => (isSearched ? all.map((item) => nameKey(textOf(item))) : []),
    [all, textOf, isSearched],
  );
  const items = useMemo(
    () => (sought ? all.filter((_, row) => texts[row]?.includes(sought)) : all),
    [all, texts, sought],
  );
  const kept = keyOf ? items.findIndex((item) => keyOf(item) === wanted.key) : -1;
  const index = kept < 0 ? clampIndex(wanted.row, items.length - 1) : kept;
  const marked = items[index];
  if (keyOf && marked !== undefined && kept < 0) setWanted({ row: index, key: keyOf(marked) });
  const move = scrollKeys('move', (by) => setWanted({ row: clampIndex(index + by, items.length - 1) }));

  function goTo(item: T): void {
    if (!items.includes(item)) clear();
    setWanted({ row: index, key: keyOf?.(item) });
  }

  function clear(): void {
    setTimesCleared(timesCleared + 1);
    setTyping(false);
    setWanted({ row: 0 });
  }

  /** Adds the list's bindings to the screen's own, which are turned off while a filter is typed. */
  const keysWith = (own: Bindings): { keys: Bindings; isTyping: boolean; back?: Binding } => ({
    keys: isTyping
      ? [editing, move, bind('enter', 'done', () => setTyping(false))]
      : [
          items.length > 0 && lowPriority(move),
          ...own,
          all.length > 0 && bind('/', 'filter', () => setTyping(true)),
        ],
    isTyping,
    ...(isSearched && { back: bind('escape', 'clear filter', clear) }),
  });
  const list: ListState<T> = { items, total: all.length, index, filter, field: isTyping ? field : undefined };
  return { list, marked, keysWith, goTo };
}
