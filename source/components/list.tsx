import { Box } from 'ink';
import { withCommas } from '../../machines/input.ts';
import { windowStart } from '../drawing/fit.ts';
import { entry } from '../drawing/paint.ts';
import { Announce, useAnnouncer } from './announce.tsx';
import { Field } from './field.tsx';
import { Picture } from './picture.tsx';
import { Placard, type PlacardProps } from './placard.tsx';
import { useSize } from './size.ts';
import { Paragraph, Text } from './text.tsx';
import type { ListState } from './use-list.ts';

interface ListProps<T> {
  readonly list: ListState<T>;
  /** This placard is shown when the list has no items. */
  readonly empty?: PlacardProps;
  heading?(width: number): string;
  /** This function may be slow, because it is called only for the rows in view. */
  row(item: T, width: number): string;
  spoken(item: T): string;
}

/** A list needs a row for each item, its heading and its position. An empty one takes every row, for its placard. */
export const rowsForList = ({ total }: ListState<unknown>) => (total > 0 ? total + 2 : Infinity);

/** Draws a long list that scrolls, with a field for its filter. */
export function List<T>({ list, empty, heading, row, spoken }: ListProps<T>) {
  const { items, index, total, filter, field } = list;
  const size = useSize();
  const isRead = useAnnouncer() !== undefined;
  const width = size.width - 2;
  const top = total > 0 ? heading?.(width) : undefined;
  const height = Math.max(1, size.height - (top ? 1 : 0) - 1);
  const start = windowStart(items.length, index, height);
  const marked = items[index];
  const rows = items
    .slice(start, start + height)
    .map((item, nth) => entry(row(item, width), start + nth === index));
  const position = `${withCommas(index + 1)} of ${withCommas(items.length)}${filter ? ` with "${filter}"` : ''}`;
  const isEmpty = total === 0 && empty !== undefined;
  const none = isEmpty ? [empty.title, empty.text].join(' ').trim() : `Nothing has "${filter}" in it.`;
  return (
    <Box flexDirection="column" flexShrink={0}>
      {top && <Text tone="faint">{`  ${top}`}</Text>}
      <Box height={height} flexDirection="column">
        {isEmpty && <Placard {...empty} />}
        {!isEmpty && (rows.length > 0 ? <Picture lines={rows} /> : <Paragraph>{none}</Paragraph>)}
      </Box>
      {field && <Field prompt="/ " placeholder="type to filter" {...field} />}
      {!field && marked !== undefined && <Text tone="faint">{position}</Text>}
      {isRead && <Announce lines={[marked === undefined ? none : `${spoken(marked)}. ${position}.`]} />}
    </Box>
  );
}
