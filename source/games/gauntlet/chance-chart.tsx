import type { GauntletSession } from '../../../machines/gauntlet/game.ts';
import { reviewOf } from '../../../machines/gauntlet/review.ts';
import type { Run } from '../../../machines/gauntlet/rules.ts';
import { at, sum } from '../../../machines/lists.ts';
import { isFinished, stepsSince } from '../../../machines/play/session.ts';
import { Chart } from '../../components/chart.tsx';
import { sidePaints } from '../../drawing/paint.ts';
import { percent } from '../../text/phrases.ts';

/** During a run the axis grows by this many rounds at a time, so that the line does not shift at every throw. */
const axisJump = 20;

/** A choice that gave away less chance than this is not marked on the chart. */
const worthMarking = 0.01;

/** Rounds count from 1 over the whole run. A choice between rounds belongs to the next one. */
const roundInPlay = ({ wins, fight }: Run) => sum(wins.map(({ round }) => round - 1)) + (fight?.round ?? 1);

/** The list has the opening chance, and then the latest chance in each round. */
function byRound(session: GauntletSession, chances: readonly number[]): number[] {
  const rounds = [at(chances, 0)];
  for (const { before, log } of stepsSince(session, 0)) {
    if (before) rounds[roundInPlay(before.state.context)] = at(chances, log.length);
  }
  return rounds;
}

export function ChanceChart({ session }: { session: GauntletSession }) {
  const { chances, costly } = reviewOf(session);
  const values = byRound(session, chances).map((chance) => 100 * chance);
  const rounds = values.length - 1;
  const isOver = isFinished(session);
  const crosses = isOver
    ? costly.filter(({ cost }) => cost >= worthMarking).map(({ run }) => roundInPlay(run))
    : [];
  const finalName = crosses.length > 0 ? '× poor choice' : session.setup.name;
  const name = isOver ? finalName : `now ${percent(chances.at(-1) ?? 0)}`;
  return (
    <Chart
      title="Chance to get through"
      series={[{ name, paint: sidePaints[0], values, crosses }]}
      steps={isOver ? rounds : axisJump * Math.ceil((rounds + 1) / axisJump)}
      unit="rounds"
      top={100}
      suffix="%"
    />
  );
}
