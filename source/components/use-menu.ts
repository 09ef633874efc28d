import { useContext, useState } from 'react';
import { at, clampIndex } from '../../machines/lists.ts';
import { keyBytes, SendToInkContext } from '../terminal/ink-input.ts';
import { type Binding, bind, lowestPriority, scrollKeys } from './bindings.ts';
import type { MenuEntry, MenuProps } from './menu.tsx';

/** Gives the keys 1 to 9 and 0 to the first ten entries that have no key of their own. */
export function numbered(entries: readonly MenuEntry[]): MenuEntry[] {
  const digits = [...'1234567890'];
  return entries.map((entry) => ({ ...entry, key: entry.key ?? digits.shift() }));
}

/**
 * Remembers which entry is marked, so that the mark outlives the component, and returns the menu's bindings.
 * The mark goes back to `initial` when `resetKey` changes. With `'none'`, no entry is marked until an arrow is pressed.
 */
export function useMenu(entries: readonly MenuEntry[], initial: number | 'none' = 0, resetKey?: unknown) {
  const sendToInk = useContext(SendToInkContext);
  const [moved, setMoved] = useState<{ index: number; resetKey: unknown }>();
  if (moved && moved.resetKey !== resetKey) setMoved(undefined);
  const wanted = moved?.index ?? initial;
  const index = wanted === 'none' ? -1 : clampIndex(wanted, entries.length - 1);
  const mark = (next: number) => setMoved({ index: next, resetKey });
  const shortcuts = entries.flatMap(({ key }) => key ?? []);
  const digits = shortcuts.filter((key) => /\d/.test(key)).sort();

  // ink-select-input takes each single step. It cannot jump, start with no mark, or act while it is off the screen.
  function move(by: number): void {
    if (Math.abs(by) > 1) mark(clampIndex(index + by, entries.length - 1));
    else if (index < 0 || !sendToInk(by < 0 ? keyBytes.up : keyBytes.down))
      mark((Math.max(-1, index + by) + entries.length) % entries.length);
  }
  function choose(): void {
    if (!sendToInk(keyBytes.enter)) at(entries, index).choose();
  }

  const keys: Binding[] = [
    scrollKeys('move', move),
    ...(index < 0 ? [] : [bind('enter', 'choose', choose)]),
    // ink-select-input would take a digit as a position, and has no way to choose by a letter.
    lowestPriority({
      keys: shortcuts,
      shows: digits.length > 0 ? [`${digits[0]}-${digits.at(-1)}`, 'choose'] : undefined,
      run: ({ name }) => entries.find(({ key }) => key === name)?.choose(),
    }),
  ];
  const menu: MenuProps = { entries, index, hasMoved: moved !== undefined, onMove: mark };
  return { menu, keys, move, choose, marked: entries[index] };
}
