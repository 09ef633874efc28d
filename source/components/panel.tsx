import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { charset } from '../drawing/charset.ts';
import { widthOf } from '../drawing/columns.ts';
import { cut, type Size } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import { Lines } from './lines.tsx';
import { SizeContext } from './size.ts';

/** What the border and the padding leave. */
export const inside = ({ width, height }: Size): Size => ({ width: width - 4, height: height - 2 });

interface PanelProps extends Size {
  readonly title: string;
  readonly children: ReactNode;
}

export function Panel({ title, width, height, children }: PanelProps) {
  const room = useMemo(() => inside({ width, height }), [width, height]);
  const label = cut(title, width - 6);
  const top = `${paint.faint('╭─')} ${paint.strong(label)} ${paint.faint(`${'─'.repeat(width - 5 - widthOf(label))}╮`)}`;
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Lines lines={[top]} width={width} />
      <Box
        width={width}
        height={height - 1}
        borderStyle={charset.ascii ? 'classic' : 'round'}
        borderTop={false}
        borderDimColor
        paddingX={1}
        flexDirection="column"
        overflowY="hidden"
      >
        <Box flexDirection="column" flexShrink={0}>
          <SizeContext value={room}>{children}</SizeContext>
        </Box>
      </Box>
    </Box>
  );
}
