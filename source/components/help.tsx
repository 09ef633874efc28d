import { useInput } from 'ink';
import { useState } from 'react';
import { clampIndex, range } from '../../machines/lists.ts';
import { sideBySide, table, widest } from '../drawing/columns.ts';
import { type Block, wrap } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import { type Binding, nameOf, shownKeys } from './bindings.ts';
import { Lines } from './lines.tsx';
import { stepFor } from './list.tsx';
import { Say } from './say.tsx';
import { sayKeys } from './screen-voice.tsx';
import { useSize } from './size.ts';

const longestLine = 76;

export function Help({ paragraphs, bindings }: { paragraphs: Block; bindings: readonly Binding[] }) {
  const { width, height } = useSize();
  const [scrolled, setScrolled] = useState(0);
  const keys = table(
    [...shownKeys(bindings), ['Ctrl+C', 'quit anywhere']].map(([key = '', meaning = '']) => [
      paint.marked(key),
      meaning,
    ]),
  );
  const rows = Math.ceil(keys.length / Math.floor(Math.min(width, longestLine) / (widest(keys) + 3)));
  const columns = range(Math.ceil(keys.length / rows)).map((column) =>
    keys.slice(column * rows, (column + 1) * rows),
  );
  const lines = [
    ...paragraphs.flatMap((paragraph) => [...wrap(paragraph, Math.min(width, longestLine)), '']),
    ...sideBySide(columns, 3),
  ];
  const within = (row: number) => clampIndex(row, lines.length - height);
  const top = within(scrolled);
  useInput((input, key) => setScrolled(within(top + (stepFor(nameOf(input, key), height - 1) ?? 0))));

  const shown = lines.slice(top, top + height);
  return (
    <>
      <Lines lines={top + height < lines.length ? shown.with(-1, paint.faint('… more below')) : shown} />
      <Say lines={[...paragraphs, sayKeys(bindings)]} />
    </>
  );
}
