import type { Die } from '../../../machines/dice/die.ts';
import { type DieSize, dieSizes } from '../../drawing/die.ts';
import type { Size } from '../../drawing/fit.ts';
import { hasLegend, legendHeight, legendRoom } from './legend.ts';

// How a game's panel shares out its rows. As the window shrinks the chart goes first, and then the dice shrink.

const statechartRows = 9;
const leastChartRows = 5;

/** In a wide window the words stay under the dice, and only the chart spreads. */
export const wordsWidth = ({ width }: Size) => Math.min(width, 64);

export const isTall = ({ height }: Size) => height >= 16;

interface Needs {
  readonly dice: number;
  readonly wordRows: number;
  /** The real die whose face is awaited. */
  readonly awaited?: Die;
  readonly showsStatechart: boolean;
}

function largestDice(count: number, { width, height }: Size): DieSize {
  if (height >= 18 && width >= count * (dieSizes.large.width + 3)) return 'large';
  if (height >= dieSizes.normal.height) return 'normal';
  return height >= dieSizes.small.height ? 'small' : 'line';
}

export function planPanel(room: Size, { dice, wordRows, awaited, showsStatechart }: Needs) {
  const chartRows = showsStatechart ? Math.min(statechartRows, room.height - 3) : leastChartRows;
  const keptForChart = showsStatechart || isTall(room) ? chartRows : 0;
  const aboveChart = room.height - keptForChart;

  const showsLegend = awaited !== undefined && hasLegend(awaited) && aboveChart >= legendRoom.height;
  // With room to spare, every legend is as tall as the tallest, so that what is below keeps still.
  const legendRows = showsLegend ? (isTall(room) ? legendRoom.height : legendHeight(awaited)) : 0;
  const promptRows = awaited && !hasLegend(awaited) ? 1 : 0;

  const diceRoom = {
    width: showsLegend ? wordsWidth(room) - legendRoom.width : room.width,
    height: Math.max(
      aboveChart - wordRows - promptRows - (isTall(room) && !showsStatechart ? 1 : 0),
      legendRows,
    ),
  };
  const dieSize = largestDice(showsLegend ? 1 : dice, diceRoom);
  const topRows = Math.max(dieSizes[dieSize].height, legendRows);
  const forWords = aboveChart - topRows - promptRows;
  return {
    showsLegend,
    showsPrompt: promptRows > 0,
    dieSize,
    diceWidth: diceRoom.width,
    topRows,
    hasGap: forWords > wordRows,
    /** The statechart was asked for, so the words give way to it. */
    mostWordRows: showsStatechart ? Math.max(0, forWords) : wordRows,
    chartRows,
    rowsBelow: room.height - topRows - promptRows,
  };
}
