import { Box } from 'ink';
import { range, sum } from '../../machines/lists.ts';
import { widest, widthOf } from '../drawing/columns.ts';
import { cutName } from '../drawing/fit.ts';
import { useSize } from './size.ts';
import { Text, type Tone } from './text.tsx';

export type Cell = string | number | { readonly text: string | number; readonly tone: Tone };

export const toned = (tone: Tone, text: string | number): Cell => ({ text, tone });
export const headings = (...titles: string[]) => titles.map((title) => toned('faint', title));

const textOf = (cell: Cell = '') => `${typeof cell === 'object' ? cell.text : cell}`;
const toneOf = (cell?: Cell) => (typeof cell === 'object' ? cell.tone : 'plain');

interface TableProps {
  readonly rows: readonly (readonly Cell[])[];
  /** Each column has one letter here: `l` for left or `r` for right. */
  readonly align: string;
  /** This column holds names, which are shortened if the table is too wide. By default it is the first. */
  readonly names?: number;
}

export function Table({ rows, align, names = 0 }: TableProps) {
  const { width } = useSize();
  const columns = range(align.length).map((column) => rows.map((row) => row[column]));
  const widths = columns.map((cells) => widest(cells.map(textOf)));
  const gap = sum(widths) + 2 * (columns.length - 1) <= width ? 2 : 1;
  const forNames = Math.max(1, width - sum(widths.toSpliced(names, 1)) - gap * (columns.length - 1));
  return (
    <Box columnGap={gap} flexShrink={0}>
      {columns.map((cells, column) => (
        <Box
          key={column}
          flexDirection="column"
          flexShrink={0}
          alignItems={align[column] === 'r' ? 'flex-end' : 'flex-start'}
        >
          {cells.map((cell, row) => (
            <Text key={row} tone={toneOf(cell)}>
              {(column === names ? cutName(textOf(cell), forNames) : textOf(cell)) || ' '}
            </Text>
          ))}
        </Box>
      ))}
    </Box>
  );
}

/** Puts a label on the left and a figure on the right. The label is shortened if both do not fit. */
export function Figure({ label, value }: { label: Cell; value: Cell }) {
  const { width } = useSize();
  return (
    <Box justifyContent="space-between" flexShrink={0} width={width}>
      <Text tone={toneOf(label)}>{cutName(textOf(label), width - widthOf(textOf(value)) - 1)}</Text>
      <Text tone={toneOf(value)}>{textOf(value)}</Text>
    </Box>
  );
}
