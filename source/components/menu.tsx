import { useState } from 'react';
import { at, clampIndex } from '../../machines/lists.ts';
import { padEnd, widest } from '../drawing/columns.ts';
import { windowStart } from '../drawing/fit.ts';
import { Announce } from './announce.tsx';
import { type Binding, bind, lowestPriority, stepFor } from './bindings.ts';
import { Section } from './layout.tsx';
import { Text } from './text.tsx';

export interface MenuEntry {
  /** The key that chooses it at once. */
  readonly key?: string;
  readonly label: string;
  /** Shown while the entry is marked. */
  readonly about?: string;
  /** For a label that makes no sense read aloud. */
  readonly spoken?: string;
  choose(): void;
}

/** Gives the first ten entries that have no key of their own the keys 1 to 9 and 0. */
export function numbered(entries: readonly MenuEntry[]): MenuEntry[] {
  const digits = [...'1234567890'];
  return entries.map((entry) => ({ ...entry, key: entry.key ?? digits.shift() }));
}

export interface MenuProps {
  readonly entries: readonly MenuEntry[];
  /** It is −1 while no entry is marked. */
  readonly index: number;
  readonly hasMoved: boolean;
}

/**
 * Keeps a menu's mark, and gives its keys. The mark goes back to `initial` when `subject` changes.
 * With `'none'` there is no mark, and nothing for Enter to choose, until an arrow key is pressed.
 */
export function useMenu(entries: readonly MenuEntry[], initial: number | 'none' = 0, subject?: unknown) {
  const [moved, setMoved] = useState<{ index: number; subject: unknown }>();
  if (moved && moved.subject !== subject) setMoved(undefined);
  const hasMoved = moved !== undefined;
  const wanted = hasMoved ? moved.index : initial;
  const index = wanted === 'none' ? -1 : clampIndex(wanted, entries.length - 1);
  const shortcuts = entries.flatMap(({ key }) => key ?? []);
  const digits = shortcuts.filter((key) => /\d/.test(key)).sort();

  // One step past an end comes round to the other.
  const after = (by: number) =>
    Math.abs(by) === 1
      ? (Math.max(-1, index + by) + entries.length) % entries.length
      : clampIndex(index + by, entries.length - 1);
  const keys: Binding[] = [
    {
      keys: (key) => stepFor(key) !== undefined,
      shows: ['↑↓', 'move'],
      run: (key) => setMoved({ index: after(stepFor(key) ?? 0), subject }),
    },
    ...(index < 0 ? [] : [bind('enter', 'choose', () => at(entries, index).choose())]),
    lowestPriority({
      keys: shortcuts,
      shows: digits.length > 0 ? [`${digits[0]}-${digits.at(-1)}`, 'choose'] : undefined,
      run: ({ name }) => entries.find(({ key }) => key === name)?.choose(),
    }),
  ];
  const menu: MenuProps = { entries, index, hasMoved };
  return { menu, keys, marked: entries[index] };
}

/** An entry of a menu or a list. The arrow shows the marked one without colour. */
export const Entry = ({ text, isMarked, about }: { text: string; isMarked: boolean; about?: string }) => {
  const label = <Text tone={isMarked ? 'marked' : 'plain'}>{`${isMarked ? '❯' : ' '} ${text}`}</Text>;
  if (!about) return label;
  return (
    <Text>
      {label}
      <Text tone={isMarked ? 'plain' : 'faint'}>{about}</Text>
    </Text>
  );
};

const labelOf = ({ key, label }: MenuEntry) => (key ? `${key}  ${label}` : label);

const labelWidthOf = (entries: readonly MenuEntry[]) => widest(entries.map(labelOf)) + 4;

export const widthWithAbouts = (entries: readonly MenuEntry[]) =>
  2 + labelWidthOf(entries) + widest(entries.map(({ about = '' }) => about));

function AnnounceOnce({ lines }: { lines: readonly string[] }) {
  const [first] = useState(lines);
  return <Announce lines={first} />;
}

interface MenuLayout {
  /** With fewer rows than entries, it scrolls. */
  readonly rows?: number;
  /** Whether every entry has its `about` beside it. */
  readonly showsAbout?: boolean;
}

export function Menu({
  entries,
  index,
  hasMoved,
  rows = entries.length,
  showsAbout,
}: MenuProps & MenuLayout) {
  const start = windowStart(entries.length, index, rows);
  const marked = entries[index];
  const labelWidth = showsAbout ? labelWidthOf(entries) : 0;
  const listing = entries.flatMap((entry) =>
    entry.key ? labelOf(entry) + (entry === marked ? ' (marked)' : '') : [],
  );
  return (
    <Section>
      {entries.slice(start, start + rows).map((entry) => (
        <Entry
          key={labelOf(entry)}
          text={padEnd(labelOf(entry), labelWidth)}
          isMarked={entry === marked}
          about={showsAbout ? entry.about : undefined}
        />
      ))}
      {/* The entries are read out again if one comes or goes, as Home's Continue does. */}
      <AnnounceOnce key={entries.map(({ key }) => key).join()} lines={listing} />
      <Announce
        lines={
          hasMoved && marked ? [[marked.spoken ?? marked.label, marked.about].filter(Boolean).join('. ')] : []
        }
      />
    </Section>
  );
}
