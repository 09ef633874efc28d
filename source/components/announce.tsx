import { createContext, useContext, useEffect } from 'react';
import type { Block } from '../drawing/fit.ts';

/** This context holds the function that writes a line for a screen reader, or `undefined` in full-screen mode. */
export const AnnouncerContext = createContext<((line: string) => void) | undefined>(undefined);
export const useAnnouncer = () => useContext(AnnouncerContext);

/** Tells a screen reader these lines, at first and whenever they change. It draws nothing. */
export function Announce({ lines }: { lines: Block }) {
  const announce = useAnnouncer();
  const text = announce ? lines.filter(Boolean).join('\n') : '';
  useEffect(() => {
    if (text) announce?.(text);
  }, [announce, text]);
  return null;
}
