import { Box } from 'ink';
import type { ReactNode } from 'react';
import { toArray } from '../../../machines/history.ts';
import { at } from '../../../machines/lists.ts';
import { isRoll } from '../../../machines/play/game.ts';
import { Dice, type DieProps, gapBetweenDice } from '../../components/die.tsx';
import { Column, Fill, Gap, Sections } from '../../components/layout.tsx';
import { SizeContext, useSize } from '../../components/size.ts';
import { type DieSize, dieSizes } from '../../drawing/die.ts';
import type { Size } from '../../drawing/fit.ts';
import { Legend, NumberPrompt } from './face-entry.tsx';
import type { GameView, Slot } from './game-view.ts';
import { legendHeight, legendSize } from './legend.ts';
import type { FaceEntry } from './use-face-entry.ts';

interface DicePanelProps {
  readonly view: GameView;
  readonly slots: readonly Slot[];
  readonly entry?: FaceEntry;
  /** Whom the awaited real die is for. */
  readonly whose?: string;
  /** The rows that the children need. The dice shrink to leave them. */
  readonly wordRows: number;
  /** What stands under the dice. Each child is a section. */
  readonly children: ReactNode;
  /** While there is one, it takes the chart's place, or in a short window that of the dice. */
  readonly flourish?: ReactNode;
  /** What fills the rest. It is the first to go as the window shrinks. */
  readonly chart: ReactNode;
  readonly leastChartRows?: number;
}

/** In a wide window the words stay under the dice, and only the chart spreads. */
const wordsWidth = 64;

/** From this height the dice stand clear of the border. */
const roomyRows = 24;

export const isTall = ({ height }: Size) => height >= 16;

/** What a slot's die shows now. */
export function dieIn(
  { label, die, index, pips, toneOf }: Slot,
  { session, pending, spins }: GameView,
): DieProps {
  const blank = { label, pips, sides: die.sides.length, tone: 'faint' } as const;
  if (index >= pending.log.length) return blank;
  // The faces that flash past owe nothing to the one that was rolled.
  if (index >= session.log.length)
    return { ...blank, face: at(die.sides, (index + 5 * spins) % die.sides.length).face };
  const move = at(toArray(session.log, session.log.length - index), 0);
  return isRoll(move) ? { ...blank, face: move.face, tone: toneOf?.(move.face) ?? 'plain' } : blank;
}

/** The largest dice of which this many fit side by side. Large ones need rows to spare. */
export function dieSizeFor(count: number, { width, height }: Size): DieSize {
  const fits = (size: DieSize, spareRows = 0) =>
    dieSizes[size].height + spareRows <= height &&
    count * (dieSizes[size].width + gapBetweenDice) <= width + gapBetweenDice;
  if (fits('large', 8)) return 'large';
  return fits('normal') ? 'normal' : fits('small') ? 'small' : 'line';
}

/** The main panel of most games: dice on top, with the entry of a real one; then words; then a chart. */
export function DicePanel(props: DicePanelProps) {
  const { view, slots, entry, whose = '', wordRows, flourish, children, chart, leastChartRows = 5 } = props;
  const size = useSize();
  const width = Math.min(size.width, wordsWidth);
  const showsLegend = entry?.legend !== undefined && size.height >= legendSize.height;
  // With rows to spare, every legend is as tall as the tallest, so that what is below keeps still.
  const legendRows = showsLegend ? (isTall(size) ? legendSize.height : legendHeight(entry.die)) : 0;
  const showsPrompt = entry !== undefined && !entry.legend;
  const forDice = size.height - wordRows - (showsPrompt ? 1 : 0) - (isTall(size) ? leastChartRows + 1 : 0);

  const all = slots.map((slot) => dieIn(slot, view));
  const dice = showsLegend ? [all.findLast(({ face }) => face !== undefined) ?? at(all, 0)] : all;
  const diceWidth = showsLegend ? width - legendSize.width : size.width;
  const dieSize = dieSizeFor(dice.length, { width: diceWidth, height: Math.max(forDice, legendRows) });
  const diceRows = Math.max(dieSizes[dieSize].height, legendRows);
  const hasRoomForChart = isTall(size) && diceRows + wordRows + leastChartRows <= size.height;
  return (
    <>
      {size.height >= roomyRows && <Gap />}
      <Box height={diceRows} flexShrink={0} alignItems="center" justifyContent="center">
        <Box width={diceWidth} flexDirection="column">
          {flourish && !isTall(size) ? (
            <SizeContext value={{ width: diceWidth, height: diceRows }}>{flourish}</SizeContext>
          ) : (
            <Dice dice={dice} size={dieSize} />
          )}
        </Box>
        {showsLegend && <Legend {...entry} />}
      </Box>
      {showsPrompt && (
        <Column width={width}>
          <NumberPrompt {...entry} whose={whose} />
        </Column>
      )}
      <Sections width={width}>{children}</Sections>
      <Gap />
      <Fill leastRows={hasRoomForChart ? leastChartRows : 1} closesGaps={hasRoomForChart}>
        {(room) => (flourish && isTall(size) ? flourish : room.height >= leastChartRows && chart)}
      </Fill>
    </>
  );
}
