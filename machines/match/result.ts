import { battingResult } from '../cricket/result.ts';
import { mapPair } from '../lists.ts';
import type { SideResult } from '../records/league.ts';
import type { Match } from './rules.ts';

export function matchResult(match: Match): SideResult[] | undefined {
  const computers = mapPair(match.players, ({ strategy }) => strategy);
  return computers.includes(undefined) ? battingResult(match, computers) : undefined;
}
