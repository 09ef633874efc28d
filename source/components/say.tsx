import { useEffect } from 'react';
import { useServices } from '../app/services.ts';
import type { Block } from '../drawing/fit.ts';

/** Tells a screen reader these lines, at first and whenever they change. It draws nothing. */
export function Say({ lines }: { lines: Block }) {
  const { speak } = useServices();
  const text = speak ? lines.filter(Boolean).join('\n') : '';
  useEffect(() => {
    if (text) speak?.(text);
  }, [speak, text]);
  return null;
}
