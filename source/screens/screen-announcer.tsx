import { Box, renderToString } from 'ink';
import { useEffect, useLayoutEffect, useRef } from 'react';
import type { Message } from '../../machines/app/dialog.ts';
import { useAnnouncer } from '../components/announce.tsx';
import { type Binding, shownKeys } from '../components/bindings.ts';
import type { Sidebar } from '../components/frame.tsx';
import { SizeContext } from '../components/size.ts';
import { charset, toAscii } from '../drawing/charset.ts';

export function keysInWords(bindings: readonly Binding[]): string {
  const keys = shownKeys(bindings).map(([keys, meaning]) => `${toAscii(keys)} ${meaning}`);
  return `Keys: ${keys.join(', ')}.`;
}

/** Returns the sidebar's words and figures, without its pictures. */
export function sidebarInWords({ body }: Sidebar): string {
  const size = { width: 60, height: 29 };
  const { ascii } = charset;
  // The sidebar is drawn in Unicode here, because in ASCII its pictures could not be told from its words.
  charset.ascii = false;
  const drawn = renderToString(
    <SizeContext value={size}>
      <Box flexDirection="column">{body}</Box>
    </SizeContext>,
    { columns: size.width },
  );
  charset.ascii = ascii;
  return drawn
    .split('\n')
    .map((line) => line.replace(/(?:■·*|·{2,}|[\s\u2500-\u25ff\u2800-\u28ff])+/g, ' ').trim())
    .filter(Boolean)
    .join('\n');
}

/** This lives outside the component, because a form remounts at each question but should be announced only once. */
let lastPlace = '';

interface Props {
  readonly place: string;
  readonly keys: readonly Binding[];
  readonly message?: Message;
  readonly isCovered: boolean;
}

/** Tells a screen reader the screen's name, each new set of keys, and any message that a key causes. */
export function ScreenAnnouncer({ place, keys, message, isCovered }: Props) {
  const announce = useAnnouncer();
  const keysSaid = useRef(new Set<string>());
  const line = keysInWords(keys);

  // A layout effect runs first, so the screen's name is announced before its contents.
  useLayoutEffect(() => {
    if (place !== lastPlace) announce?.(`\n${place}.`);
    lastPlace = place;
  }, [announce, place]);
  useEffect(() => {
    if (message) announce?.(message.text);
  }, [announce, message]);
  const wasCovered = useRef(false);
  useEffect(() => {
    if (wasCovered.current && !isCovered) announce?.(`Back at ${place}.`);
    wasCovered.current = isCovered;
  }, [announce, place, isCovered]);
  useEffect(() => {
    if (!keysSaid.current.has(line)) announce?.(line);
    keysSaid.current.add(line);
  }, [announce, line]);
  return null;
}
