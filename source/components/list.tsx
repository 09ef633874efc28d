import { useMemo, useState } from 'react';
import { withCommas } from '../../machines/input.ts';
import { clampIndex } from '../../machines/lists.ts';
import { nameKey } from '../../machines/names.ts';
import { atLeast, windowStart } from '../drawing/fit.ts';
import { entry, paint } from '../drawing/paint.ts';
import { type Binding, type Bindings, bind, extra } from './bindings.ts';
import { Field } from './field.tsx';
import { Lines } from './lines.tsx';
import { Say } from './say.tsx';
import { useSize } from './size.ts';

// ink-select-input rotates a long list and always takes j, k and the digits, so long lists are drawn here.

/** How far a key moves through a list. */
export function stepFor(name: string, page = 10): number | undefined {
  const steps: Record<string, number> = {
    upArrow: -1,
    k: -1,
    downArrow: 1,
    j: 1,
    pageUp: -page,
    pageDown: page,
    home: -Infinity,
    end: Infinity,
  };
  return steps[name];
}

export const scrollKeys = (meaning: string): Binding => ({
  keys: (name) => stepFor(name) !== undefined,
  shows: ['↑↓', meaning],
});

/** A list that scrolls, and filters after `/`. The screen passes on `keys`, `back` and `isTyping`. */
export function useList<T>(all: readonly T[], textOf: (item: T) => string) {
  const [filter, setFilter] = useState('');
  const [isTyping, setTyping] = useState(false);
  const [wanted, setWanted] = useState(0);
  const texts = useMemo(() => all.map((item) => nameKey(textOf(item))), [all, textOf]);
  const items = useMemo(() => {
    const sought = nameKey(filter.trim());
    return all.filter((_, index) => texts[index]?.includes(sought));
  }, [all, texts, filter]);
  const within = (index: number) => clampIndex(index, items.length - 1);
  const index = within(wanted);
  const move = (name: string) => setWanted(within(index + (stepFor(name) ?? 0)));

  function refilter(text: string): void {
    setFilter(text);
    setWanted(0);
  }
  function clear(): void {
    refilter('');
    setTyping(false);
  }

  /** `own` are the screen's keys, which rest while a filter is typed. */
  const screenProps = (own: Bindings) => ({
    keys: isTyping
      ? [
          { keys: ['upArrow', 'downArrow', 'pageUp', 'pageDown'], shows: ['↑↓', 'move'], run: move } as const,
          bind('return', 'done', () => setTyping(false)),
        ]
      : [
          items.length > 0 && extra({ ...scrollKeys('move'), run: move }),
          ...own,
          all.length > 0 && bind('/', 'filter', () => setTyping(true)),
        ],
    isTyping,
    ...((isTyping || filter !== '') && { back: bind('escape', 'clear filter', clear) }),
  });
  return { items, index, marked: items[index], total: all.length, filter, isTyping, refilter, screenProps };
}

interface ListProps<T> {
  readonly list: ReturnType<typeof useList<T>>;
  /** Rows of the room that something else has taken. */
  readonly above?: number;
  readonly empty: string;
  heading?(width: number): string;
  draw(item: T, width: number): string;
  say(item: T): string;
}

export function List<T>({ list, above = 0, empty, heading, draw, say }: ListProps<T>) {
  const { items, index, marked, total, filter, isTyping, refilter } = list;
  const room = useSize();
  const width = Math.min(room.width, 72) - 2;
  const top = heading && total > 0 ? [paint.faint(`  ${heading(width)}`)] : [];
  const height = Math.max(1, room.height - above - top.length - 1);
  const start = windowStart(items.length, index, height);
  const rows = items
    .slice(start, start + height)
    .map((item, row) => entry(draw(item, width), start + row === index));
  const position = `${withCommas(index + 1)} of ${withCommas(items.length)}${filter ? ` with "${filter}"` : ''}`;
  const none = total === 0 ? empty : `Nothing has "${filter}" in it.`;
  return (
    <>
      <Lines lines={[...top, ...atLeast(height, rows.length > 0 ? rows : [none])]} />
      {isTyping ? (
        <Field prompt="/ " offered={filter} placeholder="type to filter" onChange={refilter} />
      ) : (
        <Lines lines={marked === undefined ? [] : [paint.faint(position)]} />
      )}
      <Say lines={[marked === undefined ? none : `${say(marked)}. ${position}.`]} />
    </>
  );
}
