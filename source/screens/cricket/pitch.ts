import { appealDie, bowlDie } from '../../../machines/cricket/dice.ts';
import {
  atTheCrease,
  awaitsVerdict,
  type Ball,
  ballByBall,
  type Scorecard,
  tookWicket,
} from '../../../machines/cricket/innings.ts';
import { mapPair } from '../../../machines/lists.ts';
import { games } from '../../../machines/play/games.ts';
import { dieOf, isAtRest, isFinished } from '../../../machines/play/session.ts';
import { widest } from '../../drawing/columns.ts';
import { atLeast, fitName, type Size, wrap } from '../../drawing/fit.ts';
import { lineChart } from '../../drawing/line-chart.ts';
import { paint, sidePaints } from '../../drawing/paint.ts';
import { commentOn } from '../../narration/commentary.ts';
import { chaseSet, lastToBat } from '../../narration/cricket.ts';
import type { Slot, Stage } from '../game/stage.ts';

// What classic cricket and the match draw alike.

export type CricketStage = Stage<'cricket' | 'match'>;

/** The last ball, and the appeal that it may call for. */
export function ballSlots({ ahead }: CricketStage): Slot[] {
  const index = Math.max(
    0,
    ahead.log.findLastIndex(({ type }) => type === 'BALL'),
  );
  const ball = ahead.log[index];
  const die = ball ? dieOf(ahead, ball) : (games[ahead.kind].usualDie ?? bowlDie);
  return [
    { label: die.name, die, index },
    { label: appealDie.name, die: appealDie, index: index + 1 },
  ];
}

export function commentary({ session }: CricketStage, width: number): string[] {
  const card = session.state.context;
  const innings = lastToBat(card);
  const change = isAtRest(session)
    ? ` ${paint.strong(`${innings.name} made ${innings.runs}. ${chaseSet(card)}`)}`
    : '';
  return atLeast(2, wrap(commentOn(innings, session.seed) + change, width));
}

export function panelTitle({ session }: CricketStage, atTheChange: string): string {
  if (isFinished(session)) return 'Result';
  if (isAtRest(session)) return atTheChange;
  const innings = atTheCrease(session.state.context);
  return awaitsVerdict(innings) ? `Appeal against ${innings.name}` : `${innings.name} batting`;
}

function ballMark(ball: Ball): string {
  if (tookWicket(ball)) return paint.alarm.bold('W');
  if (ball.face === 'OUT') return paint.alarm('?');
  if (ball.face === 0) return paint.faint('·');
  return ball.face >= 4 ? paint.marked(`${ball.face}`) : `${ball.face}`;
}

/** The latest balls that fit. */
export function ballMarks(balls: readonly Ball[], width: number): string {
  const room = Math.floor((width + 1) / 2);
  return (balls.length > room ? ['…', ...balls.slice(1 - room).map(ballMark)] : balls.map(ballMark)).join(
    ' ',
  );
}

export function ballStrips({ innings }: Scorecard, width: number): readonly string[] {
  const nameWidth = Math.min(widest(innings.map(({ name }) => name)), Math.floor(width / 4));
  return mapPair(
    innings,
    ({ name, balls }, side) =>
      `${sidePaints[side](fitName(name, nameWidth))}  ${ballMarks(balls, width - nameWidth - 2)}`,
  );
}

export function wormChart({ innings }: Scorecard, room: Size, balls?: number): string[] {
  const longest = Math.max(...innings.map((each) => each.balls.length));
  const series = mapPair(innings, (each, side) => ({
    name: each.name,
    paint: sidePaints[side],
    values: ballByBall(each).map(({ runs }) => runs),
    crosses: each.balls.flatMap((ball, index) => (tookWicket(ball) ? index + 1 : [])),
  }));
  return lineChart(
    { title: 'Runs', series, steps: balls ?? 10 * Math.ceil((longest + 1) / 10), unit: 'balls' },
    room,
  );
}
