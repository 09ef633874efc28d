import { withSide } from '../lists.ts';
import { type CricketRoll, callsForAppeal } from './dice.ts';
import { atTheCrease, faceBall, hearAppeal, type Scorecard } from './innings.ts';

// Classic cricket and the match share this guard and this action.

export const isOut = ({ event }: { event: CricketRoll }) =>
  event.type === 'BALL' && callsForAppeal(event.face);

export function score<Card extends Scorecard>({
  context,
  event,
}: {
  context: Card;
  event: CricketRoll;
}): Card {
  const before = atTheCrease(context);
  const after = event.type === 'BALL' ? faceBall(before, event) : hearAppeal(before, event.face);
  return { ...context, innings: withSide(context.innings, context.batting, after) };
}
