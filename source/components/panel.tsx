import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { charset } from '../drawing/charset.ts';
import { widthOf } from '../drawing/columns.ts';
import { cut, type Size, wrap } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import { Picture } from './picture.tsx';
import { SizeContext } from './size.ts';

/** Returns the size that is left inside the border and the padding. */
const inside = ({ width, height }: Size): Size => ({ width: width - 4, height: height - 2 });

export const roomForTitle = (panelWidth: number) => panelWidth - 6;

/** A title too long for the border is broken after its commas, and then between words. */
const linesOf = (title: string, room: number) =>
  widthOf(title) <= room ? [title] : title.split(/(?<=,) /).flatMap((phrase) => wrap(phrase, room));

interface PanelProps extends Size {
  readonly title: string;
  /** If this is true, a long title continues on the first rows inside the box. Otherwise it is cut. */
  readonly wrapsTitle?: boolean;
  readonly children: ReactNode;
}

/** A panel is a box with a title in its top border. Content that does not fit is cut off at the bottom. */
export function Panel({ title, wrapsTitle, width, height, children }: PanelProps) {
  const room = roomForTitle(width);
  const [top = '', ...rest] = wrapsTitle ? linesOf(title, room) : [cut(title, room)];
  const rows = height - rest.length;
  const size = useMemo(() => inside({ width, height: rows }), [width, rows]);
  const rule = '─'.repeat(Math.max(0, room - widthOf(top)));
  return (
    <Box flexDirection="column" flexShrink={0}>
      {/* Ink's borders have no titles, so the top one is ours. */}
      <Picture
        lines={[paint.faint('╭─') + paint.strong(` ${top} `) + paint.faint(`${rule}─╮`)]}
        width={width}
      />
      <Box
        width={width}
        height={height - 1}
        borderStyle={charset.ascii ? 'classic' : 'round'}
        borderTop={false}
        borderDimColor
        paddingX={1}
        flexDirection="column"
        overflowY="hidden"
      >
        <Picture lines={rest.map((line) => paint.strong(` ${line}`))} />
        <SizeContext value={size}>{children}</SizeContext>
      </Box>
    </Box>
  );
}
