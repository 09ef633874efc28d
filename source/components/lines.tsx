import { Box, Transform } from 'ink';
import { type Block, cut } from '../drawing/fit.ts';
import { useSize } from './size.ts';

/**
 * Text that is laid out already, cut to its room. Ink keeps the size of every string that it ever measured,
 * which in a long game is a leak. So it measures a column of dots, and each dot is swapped for a line.
 */
export function Lines({ lines, width }: { lines: Block; width?: number }) {
  const room = useSize();
  const limit = width ?? room.width;
  if (lines.length === 0) return null;
  const drawn = lines.map((line) => cut(line, limit));
  return (
    <Box width={limit} height={lines.length} flexShrink={0}>
      <Transform transform={(_, row) => drawn[row] ?? ''}>{lines.map(() => '.').join('\n')}</Transform>
    </Box>
  );
}
