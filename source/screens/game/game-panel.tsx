import { Box } from 'ink';
import { at } from '../../../machines/lists.ts';
import { Column } from '../../components/column.tsx';
import { Lines } from '../../components/lines.tsx';
import { useSize } from '../../components/size.ts';
import { spaces } from '../../drawing/columns.ts';
import { type DieView, drawDice } from '../../drawing/die.ts';
import { type Block, firstRows, type Size, stack } from '../../drawing/fit.ts';
import { drawStatechart } from '../../drawing/statechart.ts';
import { Legend, NumberEntry } from './entry.tsx';
import { isTall, planPanel, wordsWidth } from './panel-plan.ts';
import type { Slot, Stage } from './stage.ts';

export interface PanelParts {
  readonly stage: Stage;
  readonly slots: readonly Slot[];
  /** Whom the awaited real die is for. */
  readonly whose?: string;
  /** What stands under the dice, the most needed first. */
  blocks(width: number, isTall: boolean): readonly Block[];
  chart(room: Size): Block;
}

function viewOf({ label, die, index }: Slot, { session, ahead, spins }: Stage): DieView {
  const isTumbling = index >= session.log.length && index < ahead.log.length;
  // The faces that flash past owe nothing to the one that was rolled.
  const flashing = at(die.sides, (index + 5 * spins) % die.sides.length);
  return { label, isTumbling, roll: isTumbling ? flashing : session.log[index] };
}

/** Dice on top, with the entry of a real one; then the game's words; then its chart or its statechart. */
export function GamePanel({ showsStatechart, ...parts }: PanelParts & { showsStatechart: boolean }) {
  const { stage, slots, whose = '', chart } = parts;
  const { session, awaited, play } = stage;
  const room = useSize();
  const column = wordsWidth(room);
  const margin = (room.width - column) >> 1;
  const blocks = parts
    .blocks(column, isTall(room))
    .map((block) => block.map((line) => spaces(margin) + line));
  const wordRows = blocks.flat().length;
  const plan = planPanel(room, { dice: slots.length, wordRows, awaited, showsStatechart });
  const entry = awaited && play && { die: awaited, play };

  const views = slots.map((slot) => viewOf(slot, stage));
  const dice = plan.showsLegend ? [views.findLast(({ roll }) => roll) ?? at(views, 0)] : views;
  const gap = plan.hasGap ? [''] : [];
  const words = plan.mostWordRows < wordRows ? [firstRows(blocks.flat(), plan.mostWordRows)] : blocks;
  const draw = (height: number) =>
    showsStatechart ? drawStatechart(session, height) : chart({ ...room, height });
  return (
    <>
      <Box height={plan.topRows} alignItems="center" marginLeft={plan.showsLegend ? margin : 0}>
        <Lines lines={drawDice(dice, plan.dieSize, plan.diceWidth)} width={plan.diceWidth} />
        {entry && plan.showsLegend && <Legend key={`${entry.die.name} ${session.log.length}`} {...entry} />}
      </Box>
      {entry && plan.showsPrompt && (
        <Column width={column}>
          <NumberEntry key={session.log.length} {...entry} whose={whose} />
        </Column>
      )}
      <Lines
        lines={[...gap, ...stack(plan.rowsBelow - gap.length, words, { least: plan.chartRows, draw })]}
      />
    </>
  );
}
