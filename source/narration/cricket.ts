import {
  awaitsVerdict,
  type Innings,
  lead,
  leader,
  runsNeeded,
  type Scorecard,
  tookWicket,
} from '../../machines/cricket/innings.ts';
import { isFinished, type Session } from '../../machines/play/session.ts';
import type { TableAfterGame } from '../../machines/scores/top-scores.ts';
import { type Announcement, counted, namesOf } from '../text/phrases.ts';

/** The innings that the last roll belonged to, which at a turn change is not the one at the crease. */
export const lastToBat = ({ innings: [first, second] }: Scorecard) =>
  second.balls.length > 0 ? second : first;

export function winnerOf(session: Session, { innings }: Scorecard): string | null {
  const side = isFinished(session) ? leader(innings) : undefined;
  return side === undefined ? null : innings[side].name;
}

export function cricketResult({ innings }: Scorecard): string {
  const winner = leader(innings);
  if (winner === undefined) return `It is a draw, with ${counted(innings[0].runs, 'run')} each`;
  return `${innings[winner].name} wins by ${counted(lead(innings), 'run')}`;
}

export const chaseSet = ({ innings }: Scorecard) => `${innings[1].name} needs ${runsNeeded(innings)} to win.`;

export function whoEntered({ entered }: TableAfterGame): string {
  if (entered.length === 0) return 'Neither score enters the top scores.';
  return `${namesOf(entered)} ${entered.length === 1 ? 'enters' : 'enter'} the top scores.`;
}

export function appealNews(innings: Innings): string {
  if (awaitsVerdict(innings)) return 'An appeal follows.';
  const last = innings.balls.at(-1);
  if (!last?.verdict) return '';
  return tookWicket(last) ? 'Out!' : `${innings.name} bats on.`;
}

export function narrateCricket(session: Session<'cricket'>, rolled: string): Announcement {
  const card = session.state.context;
  const innings = lastToBat(card);
  const { name, runs, wickets, balls } = innings;
  const next = isFinished(session) ? `${cricketResult(card)}.` : chaseSet(card);
  return {
    cells: [`${name}, ball ${balls.length}:`, rolled, `Total ${runs}.`, appealNews(innings)],
    news: wickets > 0 ? `${name} is out for ${runs}. ${next}` : undefined,
  };
}
