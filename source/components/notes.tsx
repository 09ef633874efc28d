import { useMemo } from 'react';
import { type Block, wrap } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import type { Sidebar } from './frame.tsx';
import { Fill, Gap } from './layout.tsx';
import { Picture } from './picture.tsx';
import { useSize } from './size.ts';

interface NotesProps {
  readonly title: string;
  readonly paragraphs: Block;
}

/** As many whole paragraphs as fit. */
function Notes({ title, paragraphs }: NotesProps) {
  const { width, height } = useSize();
  const wrapped = useMemo(() => paragraphs.map((paragraph) => wrap(paragraph, width)), [paragraphs, width]);
  const lines: string[] = [];
  for (const paragraph of wrapped) {
    if (lines.length + paragraph.length >= height) break;
    lines.push(...paragraph.map((line) => paint.faint(line)), '');
  }
  return lines.length > 0 && <Picture lines={[paint.strong(title), ...lines.slice(0, -1)]} />;
}

/** In a window of ordinary height there is too little room to be worth reading. */
function NotesIfTall(notes: NotesProps) {
  if (useSize().height < 26) return null;
  return (
    <>
      <Gap />
      <Fill leastRows={4}>{() => <Notes {...notes} />}</Fill>
    </>
  );
}

/** The same sidebar, with notes in the rows that a tall window leaves spare. */
export const withNotes = (sidebar: Sidebar, paragraphs: Block, title = 'How to play'): Sidebar => ({
  ...sidebar,
  body: (
    <>
      {sidebar.body}
      <NotesIfTall title={title} paragraphs={paragraphs} />
    </>
  ),
});
