import { otherSide, type Pair } from '../lists.ts';
import { offerScores, type Score, type Slots } from '../scores/top-scores.ts';
import { type Innings, leader } from './innings.ts';

/**
 * The order of the offers can decide who gets a slot. The winner goes first or, after a draw, player one. The table is
 * for people, so the computer offers nothing.
 */
export function offersFrom(innings: Pair<Innings>): Score[] {
  const first = leader(innings) ?? 0;
  return [innings[first], innings[otherSide(first)]]
    .filter(({ isComputer }) => !isComputer)
    .map(({ name, runs }) => ({ name, score: runs }));
}

export const offerGame = (before: Slots, innings: Pair<Innings>) => offerScores(before, offersFrom(innings));
