import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { charset } from '../drawing/charset.ts';
import { cut, type Size } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import { Picture } from './picture.tsx';
import { SizeContext } from './size.ts';

/** What the border and the padding leave. */
const inside = ({ width, height }: Size): Size => ({ width: width - 4, height: height - 2 });

interface PanelProps extends Size {
  readonly title: string;
  readonly children: ReactNode;
}

/** A box with its title in its top border. What does not fit is cut off at the bottom. */
export function Panel({ title, width, height, children }: PanelProps) {
  const size = useMemo(() => inside({ width, height }), [width, height]);
  return (
    <Box flexShrink={0}>
      <Box
        width={width}
        height={height}
        borderStyle={charset.ascii ? 'classic' : 'round'}
        borderDimColor
        paddingX={1}
        flexDirection="column"
        overflowY="hidden"
      >
        <SizeContext value={size}>{children}</SizeContext>
      </Box>
      <Box position="absolute" marginLeft={2}>
        <Picture lines={[paint.strong(` ${cut(title, width - 6)} `)]} />
      </Box>
    </Box>
  );
}
