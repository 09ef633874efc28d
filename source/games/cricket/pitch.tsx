import { appealDie, bowlDie } from '../../../machines/cricket/dice.ts';
import {
  atTheCrease,
  awaitsVerdict,
  type Ball,
  type Scorecard,
  tookWicket,
} from '../../../machines/cricket/innings.ts';
import { ballsPerOver, progressOf } from '../../../machines/cricket/tally.ts';
import { mapPair } from '../../../machines/lists.ts';
import { isRoll } from '../../../machines/play/game.ts';
import { dieInHand, dieOf, isAtRest, isFinished, type Session } from '../../../machines/play/session.ts';
import { Chart } from '../../components/chart.tsx';
import { paintOf } from '../../components/text.tsx';
import { paint } from '../../drawing/paint.ts';
import type { GameView, Slot } from '../../screens/game/game-view.ts';
import type { CardProps } from './scorecard.tsx';

// Classic cricket and the match both draw these parts.

const toneOfBall: Slot['toneOf'] = (face) =>
  face === 'OUT' ? 'alarm' : Number(face) >= 4 ? 'accent' : 'plain';
const toneOfVerdict: Slot['toneOf'] = (face) => (face === 'NOT OUT' ? 'accent' : 'alarm');

/** One slot shows the last ball, and the other shows the appeal that it may call for. */
export function ballSlots({ pending, entry }: GameView): Slot[] {
  // At the innings break the last ball was the other side's, and a player who typed it in need not see it again.
  const isBreak = isAtRest(pending) && !isFinished(pending) && pending.log.length > 0;
  if (isBreak && entry) return [{ label: entry.die.name, die: entry.die, index: pending.log.length }];
  const { log } = pending.log.last?.type === 'APPEAL' ? (pending.before ?? pending) : pending;
  const die = log.last && isRoll(log.last) ? dieOf(pending, log.last) : (dieInHand(pending) ?? bowlDie);
  const index = Math.max(0, log.length - 1);
  return [
    { label: isBreak ? 'Last ball' : die.name, die, index, toneOf: toneOfBall },
    { label: appealDie.name, die: appealDie, index: index + 1, toneOf: toneOfVerdict },
  ];
}

export function panelTitle(session: Session, card: Scorecard, atTheChange: string): string {
  if (isFinished(session)) return 'Result';
  if (isAtRest(session)) return atTheChange;
  const innings = atTheCrease(card);
  return awaitsVerdict(innings) ? `Appeal against ${innings.name}` : `${innings.name} batting`;
}

export function ballMark(ball: Ball): string {
  if (tookWicket(ball)) return paint.alarm.bold('W');
  // A ball whose appeal failed scores nothing, like any other dot ball.
  if (ball.face === 'OUT') return paint.alarm(ball.verdict ? '·' : '?');
  if (ball.face === 0) return paint.faint('·');
  return ball.face >= 4 ? paint.marked(`${ball.face}`) : `${ball.face}`;
}

/** A worm chart plots runs against balls. With no limit of overs, the chart grows with the longer innings. */
export function WormChart({ card: { innings }, tones, overs }: CardProps) {
  const longest = Math.max(...innings.map((each) => each.balls.length));
  const series = mapPair(innings, (each, side) => {
    const { totals, wickets } = progressOf(each);
    return {
      name: each.name,
      paint: paintOf(tones[side]),
      values: each.balls.last ? totals : [],
      crosses: wickets,
    };
  });
  const steps = overs ? overs * ballsPerOver : 10 * Math.ceil((longest + 1) / 10);
  return <Chart title="Runs" series={series} steps={steps} unit="balls" />;
}
