import { toArray } from '../history.ts';
import { mapPair, type Pair } from '../lists.ts';
import type { BattingResult } from '../records/result.ts';
import { leader, type Scorecard } from './innings.ts';

/** `computers` says how the computer played each side, where it did. */
export function battingResult({ innings }: Scorecard, computers?: Pair<string | undefined>): BattingResult {
  const [first, second] = mapPair(innings, ({ name, runs, balls }, side) => ({
    name,
    computer: computers?.[side],
    runs,
    sixes: toArray(balls).filter(({ face }) => face === 6).length,
  }));
  return { type: 'batting', sides: [first, second], winner: leader(innings) };
}
