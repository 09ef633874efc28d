import { toArray } from '../history.ts';
import { bothSides, type Pair } from '../lists.ts';
import type { SideResult } from '../records/league.ts';
import type { LeagueTerms } from '../records/tally.ts';
import { leader, runsOffTheBat, type Scorecard } from './innings.ts';

export const battingTerms: LeagueTerms = {
  unit: ['run', 'runs'],
  turn: ['innings', 'innings'],
  bandWidth: 10,
  counts: ['fifties', 'sixes'],
  help: 'A fifty is any innings of 50 or more. A match with a head start or extra wickets counts under Handicap.',
};

/** `computers` has the strategy of each side that the computer played. A game between two stays out of the records. */
export function battingResult(
  { innings }: Scorecard,
  computers: Pair<string | undefined>,
): SideResult[] | undefined {
  if (!computers.includes(undefined)) return undefined;
  const winner = leader(innings);
  return bothSides.map((side) => {
    const { name, balls } = innings[side];
    const runs = runsOffTheBat(innings[side]);
    return {
      name,
      computer: computers[side],
      outcome: winner === undefined ? 'drawn' : winner === side ? 'won' : 'lost',
      score: runs,
      counts: { fifties: Number(runs >= 50), sixes: toArray(balls).filter(({ face }) => face === 6).length },
    };
  });
}
