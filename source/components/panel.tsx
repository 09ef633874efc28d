import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { widthOf } from '../drawing/columns.ts';
import { cut, type Room } from '../drawing/fit.ts';
import { look } from '../drawing/look.ts';
import { paint } from '../drawing/paint.ts';
import { Lines } from './lines.tsx';
import { RoomContext } from './room.ts';

/** What the border and the padding leave. */
export const inside = ({ width, height }: Room): Room => ({ width: width - 4, height: height - 2 });

interface PanelProps extends Room {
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
        borderStyle={look.ascii ? 'classic' : 'round'}
        borderTop={false}
        borderDimColor
        paddingX={1}
        flexDirection="column"
        overflowY="hidden"
      >
        <Box flexDirection="column" flexShrink={0}>
          <RoomContext value={room}>{children}</RoomContext>
        </Box>
      </Box>
    </Box>
  );
}
