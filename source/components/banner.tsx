import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Size } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import { Picture } from './picture.tsx';

/** A picture for show, which is left out where the rows are needed. */
export interface Banner {
  rows(size: Size): number;
  readonly picture: ReactNode;
}

const cup = [
  '╭─┬───────┬─╮',
  '│ │ ●   ● │ │',
  '╰─┤   ●   ├─╯',
  '  │ ●   ● │  ',
  '  ╰──┬─┬──╯  ',
  '   ──┴─┴──   ',
];

const Cup = () => (
  <Box justifyContent="center" flexShrink={0}>
    <Picture lines={cup.map((line) => paint.accent(line))} />
  </Box>
);

export const cupBanner: Banner = { rows: () => cup.length, picture: <Cup /> };
