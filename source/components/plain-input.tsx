import { Transform } from 'ink';
import TextInput from 'ink-text-input';
import { useLayoutEffect, useState } from 'react';
import { hasColour } from '../drawing/paint.ts';
import { keyBytes } from '../terminal/ink-input.ts';
import type { Key } from '../terminal/keys.ts';
import { type Line, textOf } from '../terminal/line-editor.ts';

/** ink-text-input counts in UTF-16 units, so it would split an emoji or an accented letter. */
export const isPlainText = (text: string) => /^[ -~]*$/.test(text);

/**
 * The input that makes ink-text-input turn `line` into `next`, or `undefined` if it cannot. It has no Home, End
 * or shell keys, takes Delete for Backspace, and lets an arrow move its cursor past either end of the text.
 */
export function inputFor({ name, text }: Key, line: Line, next: Line): string | undefined {
  if (next.before === line.before || !isPlainText(textOf(next))) return undefined;
  if (text !== undefined) return next.before.slice(line.before.length);
  return name === 'left' || name === 'right' || name === 'backspace' ? keyBytes[name] : undefined;
}

/** ink-text-input, with its cursor starting between the line's two parts. Remount it to place the cursor again. */
export function PlainInput({ line, onChange }: { line: Line; onChange(text: string): void }) {
  // The package starts its cursor at the end of its first value, so the rest of the text is added after mounting.
  const [isMounted, setMounted] = useState(line.after === '');
  useLayoutEffect(() => setMounted(true), []);
  // The package draws its cursor in inverse video, which is off when colour is.
  const withCursor = (drawn: string) =>
    hasColour()
      ? drawn
      : `${drawn.slice(0, line.before.length)}▏${drawn.slice(line.before.length).trimEnd()}`;
  return (
    <Transform transform={withCursor}>
      <TextInput value={isMounted ? textOf(line) : line.before} onChange={onChange} />
    </Transform>
  );
}
