import { type Innings, lastToBat } from '../../../machines/cricket/innings.ts';
import type { MatchSession, MatchState } from '../../../machines/match/game.ts';
import {
  ballsPerOver,
  type Format,
  type Match,
  type MatchSetup,
  marginOf,
} from '../../../machines/match/rules.ts';
import { isAtRest, isFinished } from '../../../machines/play/session.ts';
import { type Announcement, type GameText, lastRollIn } from '../../text/game-text.ts';
import { counted } from '../../text/phrases.ts';
import { appealNews, chaseSet } from '../cricket/text.ts';

export const formatName = ({ overs, wickets }: Format) =>
  `${counted(overs, 'over')}, ${counted(wickets, 'wicket')}`;

const inOvers = (balls: number) => `${Math.floor(balls / ballsPerOver)}.${balls % ballsPerOver}`;
/** As commentators number a ball: the last of the first over is 0.6. */
export const ballNumber = (nth: number) =>
  `${Math.floor((nth - 1) / ballsPerOver)}.${((nth - 1) % ballsPerOver) + 1}`;
export const matchScore = ({ runs, wickets, balls }: Innings) =>
  `${runs}/${wickets} (${inOvers(balls.length)})`;

export function matchResult(match: Match): string {
  const margin = marginOf(match);
  if (!margin) return `It is a tie, with ${counted(match.innings[0].runs, 'run')} each`;
  return `${match.innings[margin.winner].name} wins by ${counted(margin.by, margin.unit)}`;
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
      appealNews(innings),
    ],
    news: isAtRest(session) ? `${name} ends on ${matchScore(innings)}. ${next}` : undefined,
  };
}

export const matchText: GameText<MatchSetup, MatchState> = {
  title: 'Limited-overs match',
  who: ({ players }) => players.map(({ name }) => name).join(' v '),
  narrate,
  standing: ({ state }) => state.context.innings.map((each) => `${each.name} ${matchScore(each)}`),
  result: ({ state }) => matchResult(state.context),
};
