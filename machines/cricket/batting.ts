import { withSide } from '../lists.ts';
import { type CricketRoll, callsForAppeal } from './dice.ts';
import { atTheCrease, faceBall, hearAppeal, type Scorecard } from './innings.ts';

// Classic cricket and the match share this guard and this action.

export const isOut = (roll: CricketRoll) => roll.type === 'BALL' && callsForAppeal(roll.face);

export function score<Card extends Scorecard>(card: Card, roll: CricketRoll): Card {
  const before = atTheCrease(card);
  const after = roll.type === 'BALL' ? faceBall(before, roll) : hearAppeal(before, roll.face);
  return { ...card, innings: withSide(card.innings, card.batting, after) };
}
