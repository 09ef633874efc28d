import { leader } from '../cricket/innings.ts';
import { bothSides, otherSide, type Side } from '../lists.ts';
import type { Match, MatchSetup } from './rules.ts';

/** The side of the one person in a match against the computer. */
export const lonePerson = ({ players }: MatchSetup): Side | undefined =>
  bothSides.find((side) => !players[side].strategy && players[otherSide(side)].strategy);

/** The same player whoever bats first: the person against the computer, or else the first in the alphabet. */
export const homeSide = (setup: MatchSetup): Side =>
  lonePerson(setup) ?? (setup.players[0].name.toLowerCase() <= setup.players[1].name.toLowerCase() ? 0 : 1);

/** Whose story a finished match is: the person's against the computer, or else the winner's. */
export const followedSide = (match: Match): Side =>
  lonePerson(match) ?? leader(match.innings) ?? homeSide(match);
