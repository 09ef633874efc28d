import { useMemo } from 'react';
import { at } from '../../../machines/lists.ts';
import { WithBelow } from '../../components/areas.tsx';
import { List, rowsForList } from '../../components/list.tsx';
import { useSize } from '../../components/size.ts';
import type { ListState } from '../../components/use-list.ts';
import type { Card, Page, Row } from '../../records/view.ts';
import { Charts, leastChartRows } from './card.tsx';
import { lineMaker, widthsOf } from './layout.ts';

interface Props {
  readonly page: Page;
  readonly rows: readonly Row[];
  readonly list: ListState<Row>;
  readonly card?: Card;
}

const leastListRows = 7;

/** The marked row's charts go under the table if there is room for them. */
export function PageView({ page: { headings }, rows, list, card }: Props) {
  const { width, height } = useSize();
  const widths = useMemo(() => widthsOf(headings, rows), [headings, rows]);
  const lineOf = useMemo(() => lineMaker(headings, widths, width - 2), [headings, widths, width]);
  const shared = Math.min(rowsForList(list), Math.max(leastListRows, Math.round(height * 0.55)));
  return (
    <WithBelow rows={shared} leastRowsBelow={leastChartRows} below={card && <Charts card={card} />}>
      <List
        list={list}
        heading={() => lineOf(headings.map(({ title }) => title))}
        row={({ cells }) => lineOf(cells, { isPainted: true })}
        spoken={({ cells }) =>
          cells
            .map((cell, column) => (column === 0 ? cell : `${at(headings, column).title} ${cell}`))
            .join(', ')
        }
      />
    </WithBelow>
  );
}
