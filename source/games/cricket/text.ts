import type { CricketSession, CricketState } from '../../../machines/cricket/game.ts';
import {
  awaitsVerdict,
  type Innings,
  lastToBat,
  lead,
  leader,
  leaderName,
  runsNeeded,
  type Scorecard,
  tookWicket,
} from '../../../machines/cricket/innings.ts';
import type { CricketSetup } from '../../../machines/cricket/machine.ts';
import { type Moment, momentsIn } from '../../../machines/cricket/moments.ts';
import { noBests } from '../../../machines/play/bests.ts';
import { isFinished, type Session } from '../../../machines/play/session.ts';
import type { TableAfterGame } from '../../../machines/scores/top-scores.ts';
import { type Announcement, type GameText, lastRollIn } from '../../text/game-text.ts';
import { counted, namesOf } from '../../text/phrases.ts';
import { momentsInWords } from './moment-words.ts';

export const winnerOf = (session: Session, card: Scorecard) =>
  (isFinished(session) && leaderName(card)) || null;

export function cricketResult({ innings }: Scorecard): string {
  const winner = leader(innings);
  if (winner === undefined) return `It is a draw, with ${counted(innings[0].runs, 'run')} each`;
  return `${innings[winner].name} wins by ${counted(lead(innings), 'run')}`;
}

export const chaseSet = ({ innings }: Scorecard) => `${innings[1].name} needs ${runsNeeded(innings)} to win.`;

export function whoEntered({ entered }: TableAfterGame, isToCome = false): string {
  if (entered.length === 0) return 'Neither score enters the top scores.';
  const verb = isToCome ? 'will enter' : entered.length === 1 ? 'enters' : 'enter';
  return `${namesOf(entered)} ${verb} the top scores.`;
}

function appealNews(innings: Innings): string {
  if (awaitsVerdict(innings)) return 'An appeal follows.';
  const { last } = innings.balls;
  if (!last?.verdict) return '';
  return tookWicket(last) ? 'Out!' : `${innings.name} bats on.`;
}

/** The news covers any appeal, and only those moments that can be judged without knowing earlier games. */
export const rollNews = (card: Scorecard, moments: readonly Moment[]) =>
  `${appealNews(lastToBat(card))} ${momentsInWords(moments, card, noBests)}`.trim();

function narrate(session: CricketSession): Announcement {
  const card = session.state.context;
  const innings = lastToBat(card);
  const { name, runs, wickets, balls } = innings;
  const next = isFinished(session) ? `${cricketResult(card)}.` : chaseSet(card);
  return {
    cells: [
      `${name}, ball ${balls.length}:`,
      lastRollIn(session),
      `Total ${runs}.`,
      rollNews(card, momentsIn(card, noBests)),
    ],
    news: wickets > 0 ? `${name} is out for ${runs}. ${next}` : undefined,
  };
}

export const cricketText: GameText<CricketSetup, CricketState> = {
  title: 'Dice Cricket',
  who: ({ names }) => names.join(' v '),
  narrate,
  standing: ({ state }) => state.context.innings.map(({ name, runs }) => `${name} ${runs}`),
  result: ({ state }) => cricketResult(state.context),
};
