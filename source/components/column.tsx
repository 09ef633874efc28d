import { Box } from 'ink';
import type { ReactNode } from 'react';
import { SizeContext, useSize } from './size.ts';

/** A narrower room in the middle of this one. */
export function Column({ width: wanted, children }: { width: number; children: ReactNode }) {
  const room = useSize();
  const width = Math.min(wanted, room.width);
  return (
    <Box flexDirection="column" marginLeft={(room.width - width) >> 1}>
      <SizeContext value={{ ...room, width }}>{children}</SizeContext>
    </Box>
  );
}
