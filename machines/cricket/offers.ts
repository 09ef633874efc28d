import { otherSide, type Pair } from '../lists.ts';
import { offerScores, type Score, type Slots } from '../scores/top-scores.ts';
import { type Innings, leader } from './innings.ts';

/** The scores that a game offers to the top scores. The winner goes first; after a draw, player one does. */
export function offersFrom(innings: Pair<Innings>): Score[] {
  const first = leader(innings) ?? 0;
  return [innings[first], innings[otherSide(first)]].map(({ name, runs }) => ({ name, score: runs }));
}

export const offerGame = (before: Slots, innings: Pair<Innings>) => offerScores(before, offersFrom(innings));
