import { Box } from 'ink';
import { useMemo } from 'react';
import { at } from '../../../machines/lists.ts';
import { List } from '../../components/list.tsx';
import { useSize } from '../../components/size.ts';
import type { ListState } from '../../components/use-list.ts';
import type { Card } from '../../records/cards.ts';
import type { Page, Row } from '../../records/pages.ts';
import { Area } from './area.tsx';
import { Charts, leastChartRows } from './card.tsx';
import { lineMaker, widthsOf } from './layout.ts';

interface Props {
  readonly page: Page;
  readonly rows: readonly Row[];
  readonly list: ListState<Row>;
  readonly card?: Card;
}

/** The list's heading and its position. */
const listFrameRows = 2;
const leastListRows = 7;

/** A table, and under it the charts of the marked row, if there is room for them. */
export function PageView({ page: { headings }, rows, list, card }: Props) {
  const { width, height } = useSize();
  const widths = useMemo(() => widthsOf(headings, rows), [headings, rows]);
  const lineOf = useMemo(() => lineMaker(headings, widths, width - 2), [headings, widths, width]);
  const shared = Math.min(rows.length + listFrameRows, Math.max(leastListRows, Math.round(height * 0.55)));
  const chartRows = height - shared - 1;
  const hasCharts = chartRows >= leastChartRows;
  return (
    <>
      <Area width={width} height={hasCharts ? shared : height}>
        <List
          list={list}
          mostWidth={width}
          empty=""
          heading={() => lineOf(headings.map(({ title }) => title))}
          row={({ cells }) => lineOf(cells, { isPainted: true })}
          spoken={({ cells }) =>
            cells
              .map((cell, column) => (column === 0 ? cell : `${at(headings, column).title} ${cell}`))
              .join(', ')
          }
        />
      </Area>
      {hasCharts && card && (
        <Box marginTop={1}>
          <Area width={width} height={chartRows}>
            <Charts card={card} />
          </Area>
        </Box>
      )}
    </>
  );
}
