import { Box } from 'ink';
import type { ReactNode } from 'react';
import { toArray } from '../../../machines/history.ts';
import { at } from '../../../machines/lists.ts';
import { isRoll } from '../../../machines/play/game.ts';
import { Dice, gapBetweenDice } from '../../components/die.tsx';
import { Column, Fill, Gap, Sections } from '../../components/layout.tsx';
import { SizeContext, useSize } from '../../components/size.ts';
import { type DieSize, type DieView, dieSizes } from '../../drawing/die.ts';
import type { Size } from '../../drawing/fit.ts';
import { Legend, NumberPrompt } from './face-entry.tsx';
import type { GameView, Slot } from './game-view.ts';
import { legendHeight, legendSize } from './legend.ts';

interface DicePanelProps {
  readonly view: GameView;
  readonly slots: readonly Slot[];
  /** The prompt asks for a real die to be rolled for this player or attribute. */
  readonly whose?: string;
  /** The dice shrink to leave this many rows for the children. */
  readonly wordRows: number;
  /** Each child is a section under the dice. */
  readonly children: ReactNode;
  /** A flourish replaces the chart while it lasts, or replaces the dice in a short window. */
  readonly flourish?: ReactNode;
  /** The chart fills the remaining rows, and is the first part to go as the window shrinks. */
  readonly chart: ReactNode;
  readonly leastChartRows?: number;
  /** A crowded panel keeps no rows for the chart, however tall it is. */
  readonly isCrowded?: boolean;
}

/** In a wide window the words stay under the dice, and only the chart spreads. */
const wordsWidth = 64;

/** A panel of at least this height has a blank row above the dice. */
const roomyRows = 24;

export const isTall = ({ height }: Size) => height >= 16;

/** Returns what a slot's die shows now: blank, tumbling or landed. */
export function dieIn(
  { label, die, index, pips, toneOf }: Slot,
  { session, pending, spins }: GameView,
): DieView {
  const blank = { label, pips, sides: die.sides.length, tone: 'faint' } as const;
  if (index >= pending.log.length) return blank;
  // The faces of a tumbling die do not depend on the roll, so they cannot give it away.
  if (index >= session.log.length)
    return { ...blank, face: at(die.sides, (index + 5 * spins) % die.sides.length).face };
  const move = at(toArray(session.log, session.log.length - index), 0);
  return isRoll(move) ? { ...blank, face: move.face, tone: toneOf?.(move.face) ?? 'plain' } : blank;
}

/** Picks the largest size at which this many dice fit side by side. The large size also needs spare rows. */
function dieSizeFor(count: number, { width, height }: Size): DieSize {
  const fits = (size: DieSize, spareRows = 0) =>
    dieSizes[size].height + spareRows <= height &&
    count * (dieSizes[size].width + gapBetweenDice) <= width + gapBetweenDice;
  if (fits('large', 8)) return 'large';
  return fits('normal') ? 'normal' : fits('small') ? 'small' : 'line';
}

/** Most games use this panel. It has the dice and any real-die entry at the top, then text, then a chart. */
export function DicePanel(props: DicePanelProps) {
  const { view, slots, whose = '', wordRows, flourish, children, chart, leastChartRows = 5 } = props;
  const { entry } = view;
  const size = useSize();
  const width = Math.min(size.width, wordsWidth);
  const showsLegend = entry?.legend !== undefined && size.height >= legendSize.height;
  // In a tall panel every legend gets the same height, so that the text below does not jump.
  const legendRows = showsLegend ? (isTall(size) ? legendSize.height : legendHeight(entry.die)) : 0;
  const keepsChart = isTall(size) && !props.isCrowded;
  const showsPrompt = entry !== undefined && !entry.legend;
  const forDice = size.height - wordRows - (showsPrompt ? 1 : 0) - (keepsChart ? leastChartRows + 1 : 0);

  const all = slots.map((slot) => dieIn(slot, view));
  const dice = showsLegend ? [all.findLast(({ face }) => face !== undefined) ?? at(all, 0)] : all;
  const diceWidth = showsLegend ? width - legendSize.width : size.width;
  const dieSize = dieSizeFor(dice.length, { width: diceWidth, height: Math.max(forDice, legendRows) });
  const diceRows = Math.max(dieSizes[dieSize].height, legendRows);
  const hasRoomForChart = keepsChart && diceRows + wordRows + leastChartRows <= size.height;
  return (
    <>
      {size.height >= roomyRows && <Gap />}
      <Box height={diceRows} flexShrink={0} alignItems="center" justifyContent="center">
        <Box width={diceWidth} flexDirection="column">
          {flourish && !keepsChart ? (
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
        {(room) => (flourish && keepsChart ? flourish : room.height >= leastChartRows && chart)}
      </Fill>
    </>
  );
}
