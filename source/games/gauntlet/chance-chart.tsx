import type { GauntletSession } from '../../../machines/gauntlet/game.ts';
import { reviewOf } from '../../../machines/gauntlet/review.ts';
import { isFinished } from '../../../machines/play/session.ts';
import { Chart } from '../../components/chart.tsx';
import { sidePaints } from '../../drawing/paint.ts';
import { percent } from '../../text/phrases.ts';

/** During a run the axis grows by this many moves at a time, so that the line does not shift at every move. */
const axisJump = 50;

/** A choice that gave away less chance than this is not marked on the chart. */
const worthMarking = 0.01;

export function ChanceChart({ session }: { session: GauntletSession }) {
  const { chances, costly } = reviewOf(session);
  const moves = chances.length - 1;
  const isOver = isFinished(session);
  const crosses = isOver ? costly.filter(({ cost }) => cost >= worthMarking).map(({ move }) => move) : [];
  const finalName = crosses.length > 0 ? '× costly choice' : session.setup.name;
  const name = isOver ? finalName : `now ${percent(chances.at(-1) ?? 0)}`;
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
