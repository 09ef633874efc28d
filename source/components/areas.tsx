import { Box } from 'ink';
import type { ReactNode } from 'react';
import { charset } from '../drawing/charset.ts';
import type { Size } from '../drawing/fit.ts';
import { SizeContext, useSize } from './size.ts';

// These components divide a panel when the window is large enough to show more than one thing.

export const Area = ({ children, ...size }: Size & { children: ReactNode }) => (
  <Box {...size} flexDirection="column" flexShrink={0}>
    <SizeContext value={size}>{children}</SizeContext>
  </Box>
);

const asideWidth = 56;
/** The gutter is a vertical line with two blank columns on each side. */
const gutter = 5;

export const hasRoomForAside = ({ width }: Size) => width >= 64 + gutter + asideWidth;

/** Adds a column beside the children in a wide window, unless `aside` is `undefined`. */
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
  /** The children get this many rows when `below` is shown. */
  readonly rows: number;
  readonly below: ReactNode;
  /** With fewer spare rows than this, `below` is left out and the children get the whole height. */
  readonly leastRowsBelow: number;
  readonly children: ReactNode;
}

/** Shows `below` under the children, if they leave enough rows. */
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
