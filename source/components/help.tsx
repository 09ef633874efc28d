import { Box } from 'ink';
import { range } from '../../machines/lists.ts';
import { sideBySide, table, widest } from '../drawing/columns.ts';
import { type Block, wrap } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import { type Binding, shownKeys } from './bindings.ts';
import { Column } from './layout.tsx';
import { Scroll, type ScrollState } from './scroll.tsx';
import { useSize } from './size.ts';

const longestLine = 76;

/** The rules and then the keys, as lines, so that they can be scrolled. */
function helpLines(paragraphs: Block, bindings: readonly Binding[], panelWidth: number): string[] {
  const width = Math.min(panelWidth, longestLine);
  const shown = [...shownKeys(bindings), ['Ctrl+C', 'quit anywhere'] as const];
  const keys = table(shown.map(([key, meaning]) => [paint.marked(key), meaning]));
  const rows = Math.ceil(keys.length / Math.max(1, Math.floor(width / (widest(keys) + 3))));
  const columns = range(Math.ceil(keys.length / rows)).map((column) =>
    keys.slice(column * rows, (column + 1) * rows),
  );
  return [
    ...paragraphs.flatMap((paragraph) => [...wrap(paragraph, width), '']),
    paint.strong('Keys'),
    ...sideBySide(columns, 3),
  ];
}

interface HelpProps {
  readonly paragraphs: Block;
  readonly bindings: readonly Binding[];
  readonly scroll: ScrollState;
}

export function Help({ paragraphs, bindings, scroll }: HelpProps) {
  const { width, height } = useSize();
  const lines = helpLines(paragraphs, bindings, width);
  return (
    <Column width={longestLine}>
      <Box height={Math.max(0, Math.floor((height - lines.length) / 3))} />
      <Scroll lines={lines} {...scroll} />
    </Column>
  );
}
