import { Box } from 'ink';
import type { ReactNode } from 'react';
import { charset } from '../drawing/charset.ts';
import type { Size } from '../drawing/fit.ts';
import { SizeContext, useSize } from './size.ts';

// Ways to share a panel out, where the window is large enough for more than one thing.

/** Gives its children exactly these cells. */
export const Area = ({ children, ...size }: Size & { children: ReactNode }) => (
  <Box {...size} flexDirection="column" flexShrink={0}>
    <SizeContext value={size}>{children}</SizeContext>
  </Box>
);

const asideWidth = 56;
/** A rule, with two columns on each side. */
const gutter = 5;

export const hasRoomForAside = ({ width }: Size) => width >= 64 + gutter + asideWidth;

/** The children and, in a wide window, a column beside them. With no `aside` at all, there is no column. */
export function WithAside({ aside, children }: { aside?: ReactNode; children: ReactNode }) {
  const size = useSize();
  const { width, height } = size;
  const hasRoom = aside !== undefined && hasRoomForAside(size);
  return (
    <Box columnGap={2} flexShrink={0}>
      <Area width={hasRoom ? width - gutter - asideWidth : width} height={height}>
        {children}
      </Area>
      {hasRoom && (
        <Box
          borderStyle={charset.ascii ? 'classic' : 'single'}
          borderDimColor
          borderTop={false}
          borderRight={false}
          borderBottom={false}
          paddingLeft={2}
          paddingTop={1}
        >
          <Area width={asideWidth} height={height - 1}>
            {aside}
          </Area>
        </Box>
      )}
    </Box>
  );
}

interface WithBelowProps {
  /** The rows that the children need. */
  readonly rows: number;
  readonly below: ReactNode;
  /** With fewer rows than this to spare, the children have them all. */
  readonly leastRowsBelow: number;
  readonly children: ReactNode;
}

/** The children and, in the rows that they leave, something more. */
export function WithBelow({ rows, below, leastRowsBelow, children }: WithBelowProps) {
  const { width, height } = useSize();
  const spare = height - rows - 1;
  const hasRoom = spare >= leastRowsBelow;
  return (
    <Box flexDirection="column" rowGap={1} flexShrink={0}>
      <Area width={width} height={hasRoom ? rows : height}>
        {children}
      </Area>
      {hasRoom && (
        <Area width={width} height={spare}>
          {below}
        </Area>
      )}
    </Box>
  );
}
