import type { ReactNode } from 'react';
import type { Size } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import { Centred } from './layout.tsx';
import { Picture } from './picture.tsx';

/** A banner is a decorative picture, which a screen leaves out when it is short of rows. */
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
  <Centred>
    <Picture lines={cup.map((line) => paint.accent(line))} />
  </Centred>
);

export const cupBanner: Banner = { rows: () => cup.length, picture: <Cup /> };
