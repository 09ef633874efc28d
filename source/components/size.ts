import { createContext, useContext } from 'react';
import type { Size } from '../drawing/fit.ts';

/** This context holds the width and height that a component may fill. */
export const SizeContext = createContext<Size>({ width: 80, height: 24 });
export const useSize = () => useContext(SizeContext);
