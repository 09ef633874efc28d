import { Box } from 'ink';
import SelectInput, { type IndicatorProps, type ItemProps } from 'ink-select-input';
import { useState } from 'react';
import { at } from '../../machines/lists.ts';
import { padEnd, padStart, spaces, widest } from '../drawing/columns.ts';
import { windowStart } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import { Announce } from './announce.tsx';
import { Section } from './layout.tsx';
import { Picture } from './picture.tsx';
import { Text } from './text.tsx';

export interface MenuEntry {
  /** Pressing this key chooses the entry at once. */
  readonly key?: string;
  readonly label: string;
  /** This description is shown while the entry is marked. */
  readonly about?: string;
  /** Neighbours in the same group share a bracket, which has the group's name beside it. */
  readonly group?: string;
  /** A screen reader says this in place of a label that makes no sense aloud. */
  readonly spoken?: string;
  choose(): void;
}

export interface MenuProps {
  readonly entries: readonly MenuEntry[];
  /** The index is −1 while no entry is marked. */
  readonly index: number;
  readonly hasMoved: boolean;
  onMove(index: number): void;
}

interface MenuLayout {
  /** The menu scrolls if it has more entries than rows. */
  readonly rows?: number;
  /** If this is true, each entry's description is shown beside it. */
  readonly showsAbout?: boolean;
}

const labelOf = ({ key, label }: MenuEntry) => (key ? `${key}  ${label}` : label);

const labelWidthOf = (entries: readonly MenuEntry[]) => widest(entries.map(labelOf)) + 4;

const startsGroup = (entries: readonly MenuEntry[], row: number) =>
  entries[row]?.group !== undefined && entries[row].group !== entries[row - 1]?.group;

/** The names stand beside the menu, so that they take no rows and the package sees only entries. */
function groupMargin(entries: readonly MenuEntry[]): string[] {
  const width = widest(entries.map(({ group = '' }) => group));
  if (width === 0) return [];
  return entries.map(({ group }, row) => {
    if (group === undefined) return spaces(width + 3);
    const isFirst = startsGroup(entries, row);
    const bracket = isFirst ? '╭' : group === entries[row + 1]?.group ? '│' : '╰';
    return `${paint.accent(padStart(isFirst ? group : '', width))} ${paint.faint(bracket)} `;
  });
}

export const widthWithAbouts = (entries: readonly MenuEntry[]) =>
  widest(groupMargin(entries)) + 2 + labelWidthOf(entries) + widest(entries.map(({ about = '' }) => about));

const Arrow = ({ isSelected }: IndicatorProps) => (
  <Box width={2} flexShrink={0}>
    {isSelected && <Text tone="marked">❯</Text>}
  </Box>
);

const Label = ({ isSelected, label, about }: ItemProps & { about?: string }) => (
  <Text>
    <Text tone={isSelected ? 'marked' : 'plain'}>{label}</Text>
    {about && <Text tone={isSelected ? 'plain' : 'faint'}>{about}</Text>}
  </Text>
);

/** ink-select-input keeps its own index, so it is remounted when ours changes for any other reason. */
function Select({ entries, index, onMove, showsAbout }: MenuProps & MenuLayout) {
  const [inner, setInner] = useState({ index, mounts: 0 });
  if (inner.index !== index) setInner({ index, mounts: inner.mounts + 1 });
  const labelWidth = showsAbout ? labelWidthOf(entries) : 0;
  const items = entries.map((entry, value) => ({
    value,
    label: padEnd(labelOf(entry), labelWidth),
    about: showsAbout ? entry.about : undefined,
  }));
  return (
    <SelectInput
      // Without the count in its key, it would go back to the top when an entry comes or goes.
      key={`${inner.mounts} ${items.length}`}
      items={items}
      initialIndex={index}
      indicatorComponent={Arrow}
      itemComponent={Label}
      onHighlight={({ value }) => {
        setInner({ ...inner, index: value });
        onMove(value);
      }}
      onSelect={({ value }) => at(entries, value).choose()}
    />
  );
}

function AnnounceOnce({ lines }: { lines: readonly string[] }) {
  const [first] = useState(lines);
  return <Announce lines={first} />;
}

export function Menu(props: MenuProps & MenuLayout) {
  const { entries, index, hasMoved, rows = entries.length } = props;
  const marked = entries[index];
  const listing = entries.flatMap((entry, row) => [
    ...(startsGroup(entries, row) ? [`${entry.group}:`] : []),
    ...(entry.key ? [labelOf(entry) + (entry === marked ? ' (marked)' : '')] : []),
  ]);
  const margin = groupMargin(entries);
  // A menu that scrolls gives its last row to a count of the entries that are out of view.
  const scrolls = rows < entries.length && rows > 2;
  const shown = Math.min(scrolls ? rows - 1 : rows, entries.length);
  const above = windowStart(entries.length, index, shown);
  const below = entries.length - shown - above;
  const more = [above > 0 && `▲ ${above} above`, below > 0 && `▼ ${below} below`].filter(Boolean);
  return (
    <Section>
      {/* The package's own `limit` rotates the entries, which would put Quit above the first one. */}
      <Box height={shown} overflowY={rows < entries.length ? 'hidden' : 'visible'} alignItems="flex-start">
        <Picture lines={margin.slice(above, above + shown)} />
        <Box flexDirection="column" flexGrow={1} marginTop={-above}>
          <Select {...props} />
        </Box>
      </Box>
      {scrolls && <Text tone="faint">{spaces(widest(margin) + 2) + more.join('  ')}</Text>}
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
