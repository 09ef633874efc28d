import { leader } from '../cricket/innings.ts';
import { bothSides, otherSide, type Side } from '../lists.ts';
import type { Match, MatchSetup } from './rules.ts';

/** The side is `undefined` unless exactly one person is playing against the computer. */
export const lonePerson = ({ players }: MatchSetup): Side | undefined =>
  bothSides.find((side) => !players[side].strategy && players[otherSide(side)].strategy);

/** The home side is the same player whoever bats first: the lone person, or else the first in the alphabet. */
export const homeSide = (setup: MatchSetup): Side =>
  lonePerson(setup) ?? (setup.players[0].name.toLowerCase() <= setup.players[1].name.toLowerCase() ? 0 : 1);

/** The review of a finished match follows the person who played the computer, or else the winner. */
export const followedSide = (match: Match): Side =>
  lonePerson(match) ?? leader(match.innings) ?? homeSide(match);
