import { Box } from 'ink';
import type { ReactNode } from 'react';
import { SizeContext } from '../../components/size.ts';
import type { Size } from '../../drawing/fit.ts';

/** Gives its child exactly these cells. */
export const Area = ({ children, ...size }: Size & { children: ReactNode }) => (
  <Box {...size} flexDirection="column" flexShrink={0}>
    <SizeContext value={size}>{children}</SizeContext>
  </Box>
);
