import type { ReactNode } from 'react';
import { centre } from '../drawing/columns.ts';
import { wrap } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import type { Banner } from './banner.tsx';
import { Column, Gap, Middle } from './layout.tsx';
import { Picture } from './picture.tsx';
import { useSize } from './size.ts';

export const placardWidth = 44;
const placardRows = 7;

export interface PlacardProps {
  readonly banner?: Banner;
  readonly title: string;
  readonly text?: string;
  readonly children?: ReactNode;
}

/** A placard is a message in the middle of a panel that has nothing else to show. */
export function Placard({ banner, title, text, children }: PlacardProps) {
  const size = useSize();
  const centred = (words = '') => wrap(words, placardWidth).map((line) => centre(line, placardWidth));
  return (
    <Middle>
      {banner && banner.rows(size) + placardRows <= size.height && banner.picture}
      <Gap />
      <Column width={placardWidth}>
        <Picture lines={centred(title).map((line) => paint.strong(line))} />
        <Gap />
        {children}
        <Picture lines={centred(text)} />
      </Column>
    </Middle>
  );
}
