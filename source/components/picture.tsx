import { Box, Transform } from 'ink';
import { widest } from '../drawing/columns.ts';
import { type Block, cut } from '../drawing/fit.ts';
import { useSize } from './size.ts';

/**
 * Draws lines that are already painted, such as a die or a chart. Ink caches the size of every string
 * that it measures, and pictures seldom repeat, so in a long game that would be a leak. Ink is given a column
 * of dots to measure, and each dot is then swapped for a line.
 */
export function Picture({ lines, width }: { lines: Block; width?: number }) {
  const size = useSize();
  if (lines.length === 0) return null;
  const drawn = lines.map((line) => cut(line, width ?? size.width));
  return (
    <Box width={Math.max(1, widest(drawn))} height={lines.length} flexShrink={0}>
      <Transform transform={(_, row) => drawn[row] ?? ''}>{lines.map(() => '.').join('\n')}</Transform>
    </Box>
  );
}
