import { useMemo } from 'react';
import { type Block, wrap } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import type { Sidebar } from './frame.tsx';
import { Fill, Gap } from './layout.tsx';
import { Picture } from './picture.tsx';
import { useSize } from './size.ts';

/** Shows as many whole paragraphs of the rules as fit. */
export function Notes({ paragraphs, rows }: { paragraphs: Block; rows: number }) {
  const { width } = useSize();
  const wrapped = useMemo(() => paragraphs.map((paragraph) => wrap(paragraph, width)), [paragraphs, width]);
  const lines: string[] = [];
  for (const paragraph of wrapped) {
    if (lines.length + paragraph.length >= rows) break;
    lines.push(...paragraph.map((line) => paint.faint(line)), '');
  }
  return lines.length > 0 && <Picture lines={[paint.strong('How to play'), ...lines.slice(0, -1)]} />;
}

/** The notes appear only in a tall window, because too little of them fits in an ordinary one. */
function NotesIfTall({ paragraphs }: { paragraphs: Block }) {
  if (useSize().height < 26) return null;
  return (
    <>
      <Gap />
      <Fill leastRows={4}>{({ height }) => <Notes paragraphs={paragraphs} rows={height} />}</Fill>
    </>
  );
}

/** Adds notes to a sidebar, in the rows that a tall window leaves spare. */
export const withNotes = (sidebar: Sidebar, paragraphs: Block): Sidebar => ({
  ...sidebar,
  body: (
    <>
      {sidebar.body}
      <NotesIfTall paragraphs={paragraphs} />
    </>
  ),
});
