import { useEffect, useLayoutEffect, useRef } from 'react';
import { useObserved } from '../app/observed.ts';
import { useServices } from '../app/services.ts';
import { toAscii } from '../drawing/charset.ts';
import { type Binding, shownKeys } from './bindings.ts';
import type { Sidebar } from './frame.tsx';

export function sayKeys(bindings: readonly Binding[]): string {
  const keys = shownKeys(bindings).map(([keys, meaning]) => `${toAscii(keys)} ${meaning}`);
  return `Keys: ${keys.join(', ')}.`;
}

/** The sidebar's words and figures, without its pictures. */
export const saySidebar = (sidebar: Sidebar) =>
  sidebar
    .draw({ width: 60, height: 29 })
    .map((line) => line.replace(/[\s█▀▄░▸]+/g, ' ').trim())
    .filter(Boolean)
    .join('\n');

/** A form is a new screen at each question, but the same place. */
let lastPlace = '';

/** Tells a screen reader where it is, each set of keys once, and the answer to a key. */
export function ScreenVoice({
  place,
  keys,
  isCovered,
}: {
  place: string;
  keys: readonly Binding[];
  isCovered: boolean;
}) {
  const services = useServices();
  const { speak } = services;
  const message = useObserved(services.message);
  const keysSaid = useRef(new Set<string>());
  const line = sayKeys(keys);

  // A layout effect comes before all that the screen's contents say.
  useLayoutEffect(() => {
    if (place !== lastPlace) speak?.(`\n${place}.`);
    lastPlace = place;
  }, [speak, place]);
  useEffect(() => {
    if (message) speak?.(message.text);
  }, [speak, message]);
  const wasCovered = useRef(false);
  useEffect(() => {
    if (wasCovered.current && !isCovered) speak?.(`Back at ${place}.`);
    wasCovered.current = isCovered;
  }, [speak, place, isCovered]);
  useEffect(() => {
    if (!keysSaid.current.has(line)) speak?.(line);
    keysSaid.current.add(line);
  }, [speak, line]);
  return null;
}
