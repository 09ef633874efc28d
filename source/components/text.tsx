import { stripVTControlCharacters } from 'node:util';
import { Box, Text as InkText, type TextProps, Transform } from 'ink';
import { Children, type ReactNode } from 'react';
import type { Pair } from '../../machines/lists.ts';
import { inCharset } from '../drawing/charset.ts';
import { paint } from '../drawing/paint.ts';

/** Tones use only the terminal colours that are readable on both light and dark backgrounds. */
const tones = {
  plain: {},
  strong: { bold: true },
  faint: { dimColor: true },
  accent: { color: 'green' },
  marked: { color: 'green', bold: true },
  alarm: { color: 'red' },
  first: { color: 'cyan' },
  second: { color: 'magenta' },
} satisfies Record<string, TextProps>;

export type Tone = keyof typeof tones;

/** Returns a function that paints a string in this tone, for use in a `Picture`. */
export const paintOf = (tone: Tone) => (text: string) => paint[tone](text);

export const sideTones: Pair<Tone> = ['first', 'second'];

interface Props extends Pick<TextProps, 'bold' | 'inverse'> {
  readonly tone?: Tone;
  readonly children?: ReactNode;
}

/** Wraps Ink's `Text` to apply a tone and the chosen character set. It truncates rather than wraps. */
export function Text({ tone = 'plain', children, ...rest }: Props) {
  return (
    <InkText {...tones[tone]} {...rest} wrap="truncate">
      {Children.map(children, (child) => (typeof child === 'string' ? inCharset(child) : child))}
    </InkText>
  );
}

/** When a word ends exactly at the edge, Ink starts the next line with the space that follows it. */
const withoutLeadingSpace = (line: string) =>
  stripVTControlCharacters(line).startsWith(' ') ? line.replace(' ', '') : line;

/** Unlike `Text`, a paragraph wraps. */
export function Paragraph({ tone = 'plain', ...text }: Props) {
  // Each line is painted by itself, since Ink carries only one of a tone's styles over a line break.
  const finish = (line: string) => paintOf(tone)(withoutLeadingSpace(line));
  return (
    <Box flexShrink={0} flexDirection="column">
      <Transform transform={finish}>
        <Text {...text} />
      </Transform>
    </Box>
  );
}
