import { type Histogram as HistogramProps, histogram } from '../drawing/histogram.ts';
import { type Chart as ChartProps, lineChart } from '../drawing/line-chart.ts';
import { drawDiagram, drawOutline, type LiveChart } from '../drawing/statechart.ts';
import { Picture } from './picture.tsx';
import { useSize } from './size.ts';

// Each chart fills the size that `SizeContext` gives it.

export const Chart = (chart: ChartProps) => <Picture lines={lineChart(chart, useSize())} />;

export const Histogram = (bars: HistogramProps) => <Picture lines={histogram(bars, useSize())} />;

/** Draws boxes and arrows if they fit, and otherwise an outline. */
export function Statechart(live: LiveChart) {
  const size = useSize();
  return <Picture lines={drawDiagram(live, size) ?? drawOutline(live, size.height)} />;
}
