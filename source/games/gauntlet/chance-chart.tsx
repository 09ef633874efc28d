import type { GauntletSession } from '../../../machines/gauntlet/game.ts';
import { reviewOf } from '../../../machines/gauntlet/review.ts';
import { isFinished } from '../../../machines/play/session.ts';
import { Chart } from '../../components/chart.tsx';
import { sidePaints } from '../../drawing/paint.ts';
import { percent } from '../../text/phrases.ts';

/** While a run goes on, the axis grows in jumps of this many moves, so that the line keeps still. */
const axisJump = 50;

/** A choice that gave away less than this is not worth a mark. */
const worthMarking = 0.01;

export function ChanceChart({ session }: { session: GauntletSession }) {
  const { chances, costly } = reviewOf(session);
  const moves = chances.length - 1;
  const isOver = isFinished(session);
  const crosses = isOver ? costly.filter(({ cost }) => cost >= worthMarking).map(({ move }) => move) : [];
  const name = isOver
    ? crosses.length > 0
      ? '× costly choice'
      : session.setup.name
    : `now ${percent(chances.at(-1) ?? 0)}`;
  return (
    <Chart
      title="Chance to get through"
      series={[{ name, paint: sidePaints[0], values: chances.map((chance) => 100 * chance), crosses }]}
      steps={isOver ? moves : axisJump * Math.ceil((moves + 1) / axisJump)}
      unit="moves"
      top={100}
      suffix="%"
    />
  );
}
