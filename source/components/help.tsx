import { Box } from 'ink';
import { range } from '../../machines/lists.ts';
import { sideBySide, table, widest } from '../drawing/columns.ts';
import { type Block, wrap } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import type { Banner } from './banner.tsx';
import { type Binding, shownKeys } from './bindings.ts';
import { Column, Middle } from './layout.tsx';
import { Scroll, type ScrollState } from './scroll.tsx';
import { useSize } from './size.ts';

const longestLine = 76;

/** Returns the rules and the keys as plain lines, so that they can be scrolled. */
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
  readonly banner: Banner;
  readonly paragraphs: Block;
  readonly bindings: readonly Binding[];
  readonly scroll: ScrollState;
}

export function Help({ banner, paragraphs, bindings, scroll }: HelpProps) {
  const size = useSize();
  const lines = helpLines(paragraphs, bindings, size.width);
  return (
    <Middle>
      {banner.rows(size) + 2 < size.height - lines.length && (
        <Box flexDirection="column" marginBottom={1}>
          {banner.picture}
        </Box>
      )}
      <Column width={longestLine}>
        <Scroll lines={lines} {...scroll} />
      </Column>
    </Middle>
  );
}
