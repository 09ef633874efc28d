import { type Innings, lastToBat } from '../../../machines/cricket/innings.ts';
import { ballsPerOver } from '../../../machines/cricket/tally.ts';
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

export const formatName = ({ overs, wickets }: Format) =>
  `${counted(overs, 'over')}, ${counted(wickets, 'wicket')}`;

const inOvers = (balls: number) => `${Math.floor(balls / ballsPerOver)}.${balls % ballsPerOver}`;
/** Balls are numbered as commentators number them, so the last ball of the first over is 0.6. */
export const ballNumber = (nth: number) =>
  `${Math.floor((nth - 1) / ballsPerOver)}.${((nth - 1) % ballsPerOver) + 1}`;
export const totalOf = (format: Format, innings: Innings) =>
  isAllOut(format, innings) ? `${innings.runs} all out` : `${innings.runs}/${innings.wickets}`;
export const matchScore = (format: Format, innings: Innings) =>
  `${totalOf(format, innings)} (${inOvers(innings.balls.length)})`;

export function matchResult(match: Match): string {
  const margin = marginOf(match);
  if (!margin) return `It is a tie, with ${counted(match.innings[0].runs, 'run')} each`;
  const win = `${match.innings[margin.winner].name} wins by ${counted(margin.by, margin.unit)}`;
  if (margin.unit === 'run') return win;
  const left = ballsLeft(match, match.innings[1]);
  return `${win} ${left === 0 ? 'off the last ball' : `with ${counted(left, 'ball')} left`}`;
}

function narrate(session: MatchSession): Announcement {
  const match = session.state.context;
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
