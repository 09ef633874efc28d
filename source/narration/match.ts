import type { Innings } from '../../machines/cricket/innings.ts';
import { ballsPerOver, type Format, type Match, marginOf } from '../../machines/match/rules.ts';
import { isAtRest, isFinished, type Session } from '../../machines/play/session.ts';
import { type Announcement, counted } from '../text/phrases.ts';
import { appealNews, chaseSet, lastToBat } from './cricket.ts';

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

export function narrateMatch(session: Session<'match'>, rolled: string): Announcement {
  const match = session.state.context;
  const innings = lastToBat(match);
  const { name, runs, wickets, balls } = innings;
  const next = isFinished(session) ? `${matchResult(match)}.` : chaseSet(match);
  return {
    cells: [
      `${name}, ball ${ballNumber(balls.length)}:`,
      rolled,
      `${runs} for ${wickets}.`,
      appealNews(innings),
    ],
    news: isAtRest(session) ? `${name} ends on ${matchScore(innings)}. ${next}` : undefined,
  };
}
