import { atTheCrease, type Innings, lastToBat } from '../../../machines/cricket/innings.ts';
import { ballsPerOver } from '../../../machines/cricket/tally.ts';
import type { Side } from '../../../machines/lists.ts';
import type { MatchSession, MatchState } from '../../../machines/match/game.ts';
import { matchMoments } from '../../../machines/match/moments.ts';
import {
  ballsLeft,
  type Format,
  isAllOut,
  type Match,
  type MatchSetup,
  marginOf,
} from '../../../machines/match/rules.ts';
import { noBests } from '../../../machines/play/bests.ts';
import { isAtRest, isFinished } from '../../../machines/play/session.ts';
import { type Announcement, type GameText, lastRollIn } from '../../text/game-text.ts';
import { counted } from '../../text/phrases.ts';
import { chaseSet, rollNews } from '../cricket/text.ts';
import { pairInWords } from './bowling-text.ts';

/** A handicap is given to a player by name, if the players are known. */
export function formatName(format: Format & Partial<MatchSetup>): string {
  const { overs, wickets, bowling, handicap, headStart, players } = format;
  const whose = (side: Side) => players?.[side].name ?? `the ${side === 0 ? 'first' : 'second'} side`;
  const extra = handicap ? ` and ${handicap.wickets} more for ${whose(handicap.side)}` : '';
  const start = headStart ? `, a head start of ${headStart.runs} for ${whose(headStart.side)}` : '';
  return `${counted(overs, 'over')}, ${counted(wickets, 'wicket')}${extra}${start}${bowling ? ', with bowling' : ''}`;
}

const inOvers = (balls: number) => `${Math.floor(balls / ballsPerOver)}.${balls % ballsPerOver}`;
/** Balls are numbered as commentators number them, so the last ball of the first over is 0.6. */
export const ballNumber = (nth: number) =>
  `${Math.floor((nth - 1) / ballsPerOver)}.${((nth - 1) % ballsPerOver) + 1}`;
export const totalOf = (match: Match, innings: Innings) =>
  isAllOut(match, innings) ? `${innings.runs} all out` : `${innings.runs}/${innings.wickets}`;
export const matchScore = (match: Match, innings: Innings) =>
  `${totalOf(match, innings)} (${inOvers(innings.balls.length)})`;

export function matchResult(match: Match): string {
  const margin = marginOf(match);
  if (!margin) return `It is a tie, with ${counted(match.innings[0].runs, 'run')} each`;
  const [, chase] = match.innings;
  if (!chase.balls.last) return `${chase.name} wins on the head start, without batting`;
  const win = `${match.innings[margin.winner].name} wins by ${counted(margin.by, margin.unit)}`;
  if (margin.unit === 'run') return win;
  const left = ballsLeft(match, match.innings[1]);
  return `${win} ${left === 0 ? 'off the last ball' : `with ${counted(left, 'ball')} left`}`;
}

function narrate(session: MatchSession): Announcement {
  const match = session.state.context;
  if (match.pair) {
    const batter = atTheCrease(match);
    return {
      cells: [`${batter.name}, ball ${ballNumber(batter.balls.length + 1)}:`, pairInWords(match.pair)],
    };
  }
  const innings = lastToBat(match);
  const { name, runs, wickets, balls } = innings;
  const next = isFinished(session) ? `${matchResult(match)}.` : chaseSet(match);
  return {
    cells: [
      `${name}, ball ${ballNumber(balls.length)}:`,
      lastRollIn(session),
      `${runs} for ${wickets}.`,
      rollNews(match, matchMoments(match, noBests)),
    ],
    news: isAtRest(session) ? `${name} ends on ${matchScore(match, innings)}. ${next}` : undefined,
  };
}

export const matchText: GameText<MatchSetup, MatchState> = {
  title: 'Limited-overs match',
  who: ({ players }) => players.map(({ name }) => name).join(' v '),
  narrate,
  standing: ({ state }) =>
    state.context.innings.map((each) => `${each.name} ${matchScore(state.context, each)}`),
  result: ({ state }) => matchResult(state.context),
};
