import { awaitsVerdict, runsNeeded } from '../../../machines/cricket/innings.ts';
import { ballsPerOver } from '../../../machines/cricket/tally.ts';
import type { MatchState } from '../../../machines/match/game.ts';
import { bestsIn } from '../../../machines/match/moments.ts';
import { runsInReach } from '../../../machines/match/outcomes.ts';
import {
  ballsLeft,
  type Match,
  type MatchSetup,
  wicketsFor,
  wicketsLeft,
} from '../../../machines/match/rules.ts';
import type { Bests } from '../../../machines/play/bests.ts';
import { counted } from '../../text/phrases.ts';
import { withinOneHit } from '../cricket/position.ts';
import { chaseSet } from '../cricket/text.ts';
import { totalOf } from './text.ts';

export const battingOrder = ({ players, byToss }: MatchSetup) =>
  `${players[0].name} ${byToss ? 'won the toss and ' : ''}bats first.`;

function whileSetting(match: Match, bests: Bests): string {
  const [innings] = match.innings;
  const left = ballsLeft(match, innings);
  const isLastWicket = wicketsLeft(match, innings) === 1;
  if (left === 0) return 'An appeal on the last ball of the innings.';
  if (awaitsVerdict(innings) && isLastWicket) return `If this is out, ${innings.name} is all out.`;
  const behind = match.innings[1].runs - innings.runs;
  if (behind > 0 && innings.balls.last) return `${innings.name} is ${behind} behind the head start.`;
  if (left === 1) return 'One ball of the innings to come.';
  const landmark = withinOneHit(match, bestsIn(match, bests));
  if (landmark) return landmark;
  if (innings.balls.length < ballsPerOver) return battingOrder(match);
  if (left <= ballsPerOver) return `The last over: ${left} balls to come.`;
  return isLastWicket && wicketsFor(match, 0) > 1 ? `${innings.name} is down to the last wicket.` : '';
}

function whileChasing(match: Match): string {
  const [first, second] = match.innings;
  const [needed, left, reach] = [runsNeeded(match.innings), ballsLeft(match, second), runsInReach(match)];
  if (left === 0) return 'The last ball: the verdict changes nothing.';
  if (needed - 1 > reach) return `${first.name} is out of reach now.`;
  if (needed > reach) return `Only a tie is left: ${reach} from ${counted(left, 'ball')}.`;
  const from = left === 1 ? 'the last ball' : `${left} balls`;
  return `${second.name} needs ${needed} from ${from}, ${counted(wicketsLeft(match, second), 'wicket')} left.`;
}

/** The text says what is at stake on the next ball. */
export function matchPosition(state: MatchState, bests: Bests): string {
  const match = state.context;
  const [first] = match.innings;
  if (state.matches('firstInnings')) return whileSetting(match, bests);
  if (state.matches('interval')) return `${first.name} made ${totalOf(match, first)}. ${chaseSet(match)}`;
  return state.matches('chase') ? whileChasing(match) : '';
}
