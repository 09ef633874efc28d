import { createContext, useContext } from 'react';
import type { Room } from '../drawing/fit.ts';

/** The cells that a component may fill. */
export const RoomContext = createContext<Room>({ width: 0, height: 0 });
export const useRoom = () => useContext(RoomContext);
