import type { ReactNode } from 'react';
import { widthOf } from '../drawing/columns.ts';
import { cutName } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import { Area } from './areas.tsx';
import { Section } from './layout.tsx';
import { Picture } from './picture.tsx';
import { useSize } from './size.ts';

export interface Pane {
  readonly title: string;
  /** The arrow keys scroll the open pane, which is given as many rows as it can use. */
  readonly isOpen: boolean;
  rowsWanted(width: number): number;
  readonly body: ReactNode;
}

/** Fewer rows than this show nothing worth reading, so the pane folds to its title. */
const leastRows = 3;

/** Deals out the rows one at a time: to an open pane first, and then to whichever has fewest and wants more. */
function shareRows(wanted: readonly number[], open: number, rows: number): number[] {
  const given = wanted.map((most, nth) => (nth === open ? Math.min(most, rows) : 0));
  const left = rows - Math.max(0, ...given);
  for (let dealt = 0; dealt < left; dealt++) {
    const short = given.map((has, nth) => (has < (wanted[nth] ?? 0) ? has : Infinity));
    const next = short.indexOf(Math.min(...short));
    if (short[next] !== Infinity) given[next] = (given[next] ?? 0) + 1;
  }
  const folded = given.findLastIndex(
    (has, nth) => nth !== open && has < Math.min(leastRows, wanted[nth] ?? 0),
  );
  return folded < 0 ? given : shareRows(wanted.with(folded, 0), open, rows);
}

function titleLine({ title, isOpen }: Pane, width: number): string {
  const label = `${isOpen ? '❯ ' : ''}${cutName(title, width - 6)} `;
  return (isOpen ? paint.marked : paint.strong)(label) + paint.faint('─'.repeat(width - widthOf(label)));
}

/** Stacks panes, each under a rule with its title. */
export function Panes({ panes }: { panes: readonly Pane[] }) {
  const { width, height } = useSize();
  const rows = shareRows(
    panes.map((pane) => pane.rowsWanted(width)),
    panes.findIndex(({ isOpen }) => isOpen),
    Math.max(0, height - panes.length),
  );
  return panes.map((pane, nth) => (
    <Section key={nth}>
      <Picture lines={[titleLine(pane, width)]} />
      {Boolean(rows[nth]) && (
        <Area width={width} height={rows[nth] ?? 0}>
          {pane.body}
        </Area>
      )}
    </Section>
  ));
}
