import { Box } from 'ink';
import type { ReactNode } from 'react';
import { RoomContext, useRoom } from './room.ts';

/** A narrower room in the middle of this one. */
export function Column({ width: wanted, children }: { width: number; children: ReactNode }) {
  const room = useRoom();
  const width = Math.min(wanted, room.width);
  return (
    <Box flexDirection="column" marginLeft={(room.width - width) >> 1}>
      <RoomContext value={{ ...room, width }}>{children}</RoomContext>
    </Box>
  );
}
