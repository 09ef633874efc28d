import { Box } from 'ink';
import { at } from '../../../machines/lists.ts';
import { Column } from '../../components/column.tsx';
import { Lines } from '../../components/lines.tsx';
import { useRoom } from '../../components/room.ts';
import { spaces } from '../../drawing/columns.ts';
import { type DieSize, type DieView, dieSizes, drawDice } from '../../drawing/die.ts';
import { type Block, type Filler, type Room, stack } from '../../drawing/fit.ts';
import { drawStatechart } from '../../drawing/statechart.ts';
import { hasLegend, Legend, legendHeight, legendRoom, NumberEntry } from './entry.tsx';
import type { Slot, Stage } from './stage.ts';

export interface PanelParts {
  readonly stage: Stage;
  readonly slots: readonly Slot[];
  /** Whom the awaited real die is for. */
  readonly whose?: string;
  /** What stands under the dice, the most needed first. */
  blocks(width: number): readonly Block[];
  chart(room: Room): Block;
}

const statechartRows = 9;
const leastChartRows = 5;
/** In a wide window the words stay under the dice, and only the chart spreads. */
const wordsWidth = 64;

function viewOf({ label, die, index }: Slot, { session, ahead, spins }: Stage): DieView {
  const isTumbling = index >= session.log.length && index < ahead.log.length;
  // The faces that flash past owe nothing to the one that was rolled.
  const flashing = at(die.sides, (index + 5 * spins) % die.sides.length);
  return { label, isTumbling, roll: isTumbling ? flashing : session.log[index] };
}

function largestDice(count: number, { width, height }: Room): DieSize {
  if (height >= 18 && width >= count * (dieSizes.large.width + 3)) return 'large';
  if (height >= dieSizes.normal.height) return 'normal';
  return height >= dieSizes.small.height ? 'small' : 'line';
}

/** Dice on top, then the game's words, then a chart. Each gives way in turn as the window shrinks. */
export function GamePanel({ showsStatechart, ...parts }: PanelParts & { showsStatechart: boolean }) {
  const { stage, slots, whose = '', chart } = parts;
  const { session, awaited, play } = stage;
  const { width, height } = useRoom();
  const isTall = height >= 16;
  const column = Math.min(width, wordsWidth);
  const margin = spaces((width - column) >> 1);
  const blocks = parts.blocks(column).map((block) => block.map((line) => margin + line));
  const budget = height - (showsStatechart ? Math.min(statechartRows, height - 3) : 0);
  const entry = awaited && play && { die: awaited, play };
  const legend = entry && hasLegend(entry.die) && budget >= legendRoom.height && entry;
  const numberEntry = entry && !hasLegend(entry.die) && entry;
  // With room to spare, every legend is as tall as the tallest, so that what is below keeps still.
  const legendRows = legend ? (isTall ? legendRoom.height : legendHeight(legend.die)) : 0;
  const entryRows = numberEntry ? 1 : 0;

  const views = slots.map((slot) => viewOf(slot, stage));
  const shown = legend ? [views.findLast(({ roll }) => roll) ?? at(views, 0)] : views;
  const diceWidth = legend ? column - legendRoom.width : width;
  const keptForChart = !showsStatechart && isTall ? leastChartRows + 1 : 0;
  const spare = budget - blocks.flat().length - entryRows - keptForChart;
  const size = largestDice(shown.length, {
    width: diceWidth,
    height: Math.max(spare, legendRows),
  });
  const dice = drawDice(shown, size, diceWidth);
  const top = Math.max(dice.length, legendRows);

  const filler: Filler = showsStatechart
    ? { least: height - budget, draw: (rows) => drawStatechart(session, rows) }
    : { least: leastChartRows, draw: (rows) => chart({ width, height: rows }) };
  const words = showsStatechart ? [blocks.flat().slice(0, Math.max(0, budget - top - entryRows))] : blocks;
  const below = height - top - entryRows;
  const gap = below > words.flat().length + (isTall || showsStatechart ? filler.least : 0) ? [''] : [];
  return (
    <>
      <Box height={top} alignItems="center" marginLeft={legend ? margin.length : 0}>
        <Lines lines={dice} width={diceWidth} />
        {legend && <Legend key={`${legend.die.name} ${session.log.length}`} {...legend} />}
      </Box>
      {numberEntry && (
        <Column width={column}>
          <NumberEntry key={session.log.length} {...numberEntry} whose={whose} />
        </Column>
      )}
      <Lines lines={[...gap, ...stack(below - gap.length, words, filler)]} />
    </>
  );
}
