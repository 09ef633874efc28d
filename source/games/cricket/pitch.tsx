import { appealDie, bowlDie } from '../../../machines/cricket/dice.ts';
import {
  atTheCrease,
  awaitsVerdict,
  type Ball,
  ballByBall,
  lastToBat,
  type Scorecard,
  tookWicket,
} from '../../../machines/cricket/innings.ts';
import { toArray } from '../../../machines/history.ts';
import { mapPair } from '../../../machines/lists.ts';
import { isRoll } from '../../../machines/play/game.ts';
import { dieInHand, dieOf, isAtRest, isFinished, type Session } from '../../../machines/play/session.ts';
import { Chart } from '../../components/chart.tsx';
import { Paragraph, Text } from '../../components/text.tsx';
import { paint, sidePaints } from '../../drawing/paint.ts';
import type { GameView, Slot } from '../../screens/game/game-view.ts';
import { commentOn } from './commentary.ts';
import { chaseSet } from './text.ts';

// What classic cricket and the match draw alike.

const toneOfBall: Slot['toneOf'] = (face) => (face === 'OUT' ? 'bad' : Number(face) >= 4 ? 'good' : 'plain');
const toneOfVerdict: Slot['toneOf'] = (face) => (face === 'NOT OUT' ? 'good' : 'bad');

/** The last ball, and the appeal that it may call for. */
export function ballSlots({ pending }: GameView): Slot[] {
  const { log } = pending.log.last?.type === 'APPEAL' ? (pending.before ?? pending) : pending;
  const die = log.last && isRoll(log.last) ? dieOf(pending, log.last) : (dieInHand(pending) ?? bowlDie);
  const index = Math.max(0, log.length - 1);
  return [
    { label: die.name, die, index, toneOf: toneOfBall },
    { label: appealDie.name, die: appealDie, index: index + 1, toneOf: toneOfVerdict },
  ];
}

export function Commentary({ session, card, aside }: { session: Session; card: Scorecard; aside?: string }) {
  const innings = lastToBat(card);
  return (
    <Paragraph rows={2}>
      {commentOn(innings, session.seed)}
      {isAtRest(session) && (
        <Text tone="strong">{` ${innings.name} made ${innings.runs}. ${chaseSet(card)}`}</Text>
      )}
      {aside && <Text tone="faint">{`\n${aside}`}</Text>}
    </Paragraph>
  );
}

export function panelTitle(session: Session, card: Scorecard, atTheChange: string): string {
  if (isFinished(session)) return 'Result';
  if (isAtRest(session)) return atTheChange;
  const innings = atTheCrease(card);
  return awaitsVerdict(innings) ? `Appeal against ${innings.name}` : `${innings.name} batting`;
}

export function ballMark(ball: Ball): string {
  if (tookWicket(ball)) return paint.alarm.bold('W');
  if (ball.face === 'OUT') return paint.alarm('?');
  if (ball.face === 0) return paint.faint('·');
  return ball.face >= 4 ? paint.marked(`${ball.face}`) : `${ball.face}`;
}

/** Runs against balls. Without `balls` the chart grows with the longer innings. */
export function WormChart({ card: { innings }, balls }: { card: Scorecard; balls?: number }) {
  const longest = Math.max(...innings.map((each) => each.balls.length));
  const series = mapPair(innings, (each, side) => ({
    name: each.name,
    paint: sidePaints[side],
    values: ballByBall(each).map(({ runs }) => runs),
    crosses: toArray(each.balls).flatMap((ball, index) => (tookWicket(ball) ? index + 1 : [])),
  }));
  return (
    <Chart title="Runs" series={series} steps={balls ?? 10 * Math.ceil((longest + 1) / 10)} unit="balls" />
  );
}
