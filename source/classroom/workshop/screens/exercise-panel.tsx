import { useMemo } from 'react';
import { Area } from '../../../components/areas.tsx';
import type { Banner } from '../../../components/banner.tsx';
import { BigText } from '../../../components/big-text.tsx';
import { Picture } from '../../../components/picture.tsx';
import { Placard } from '../../../components/placard.tsx';
import { Scroll, type ScrollState } from '../../../components/scroll.tsx';
import { useSize } from '../../../components/size.ts';
import { paintOf } from '../../../components/text.tsx';
import { textToFill } from '../../../drawing/big-text.ts';
import { widthOf } from '../../../drawing/columns.ts';
import { type Block, cut, firstRows, wrap } from '../../../drawing/fit.ts';
import { paint } from '../../../drawing/paint.ts';
import type { Page } from './hints.ts';
import type { Status } from './status.ts';

/** Prose is hard to read in lines longer than this. */
const longestLine = 96;

function pageLines(page: Page, width: number): string[] {
  const title = `${cut(page.title, width - 1)} `;
  return [paint.strong(title) + paint.faint('─'.repeat(width - widthOf(title))), ...page.lines(width)];
}

/** The newest page is always shown. Those before it join it while they fit whole, the hints above and the brief below. */
function stack(pages: readonly Page[], width: number, rows: number): Block {
  const [brief = [], ...hints] = pages.map((page) => pageLines(page, width));
  let lines = hints.pop();
  if (!lines) return brief;
  for (const hint of hints.toReversed()) {
    if (hint.length + 1 + lines.length > rows) break;
    lines = [...hint, '', ...lines];
  }
  return lines.length + 1 + brief.length <= rows ? [...lines, '', ...brief] : lines;
}

interface ExercisePanelProps {
  readonly status: Status;
  /** These are the brief, and then the hints that have been asked for. */
  readonly pages: readonly Page[];
  readonly scroll: ScrollState;
}

export function ExercisePanel({ status, pages, scroll }: ExercisePanelProps) {
  const size = useSize();
  const width = Math.min(size.width, longestLine);
  const top = [
    ...(size.height > 24 ? [''] : []),
    paint.strong(paintOf(status.tone)(status.headline)),
    ...firstRows(wrap(status.text, width), Math.floor(size.height / 3) + 1),
    ...(size.height > 14 ? [''] : []),
  ];
  const rows = Math.max(1, size.height - top.length);
  const [title = '', ...lines] = useMemo(() => stack(pages, width, rows), [pages, width, rows]);
  return (
    <>
      <Picture lines={[...top, title]} />
      <Area width={width} height={rows - 1}>
        <Scroll {...scroll} lines={lines} />
      </Area>
    </>
  );
}

const praise = 'WELL DONE';
const banner: Banner = {
  rows: (size) => textToFill(praise, size).length,
  picture: <BigText text={praise} tone="accent" />,
};

export const Passed = ({ headline, text }: Status) => (
  <Placard banner={banner} title={headline} text={text} />
);
