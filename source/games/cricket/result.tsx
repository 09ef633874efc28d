import { useSelector } from '@xstate/react';
import type { Innings, Scorecard } from '../../../machines/cricket/innings.ts';
import { chanceOfAtLeast } from '../../../machines/cricket/odds.ts';
import { offerGame } from '../../../machines/cricket/offers.ts';
import { mapPair } from '../../../machines/lists.ts';
import { isFinished } from '../../../machines/play/session.ts';
import { headings, Table, toned } from '../../components/table.tsx';
import { sideTones } from '../../components/text.tsx';
import { useRecorder } from '../../screens/game/use-recorder.ts';
import type { useTopScores } from '../../screens/use-top-scores.tsx';
import { counted, rankOf } from '../../text/phrases.ts';
import type { CricketView } from './sidebar.tsx';
import { whoEntered } from './text.ts';

const howGood = ({ runs }: Innings) => (runs === 0 ? 'a duck' : `a ${rankOf(chanceOfAtLeast(runs))} score`);

export function FinalScores({ innings }: Scorecard) {
  const rows = mapPair(innings, (each, side) => [
    toned(sideTones[side], each.name),
    each.runs,
    each.balls.length,
    each.balls.last?.verdict ?? '',
    howGood(each),
  ]);
  return <Table rows={[headings('', 'Runs', 'Balls', 'Out', ''), ...rows]} align="lrrll" />;
}

export const inningsInWords = (innings: Innings) =>
  `${innings.name}: ${innings.runs} from ${counted(innings.balls.length, 'ball')}, ${howGood(innings)}.`;

/** With virtual dice the scores have already been entered. With real dice the news says what leaving will do. */
export function useTopScoresNews(
  view: CricketView,
  { table, problem }: ReturnType<typeof useTopScores>,
): string {
  const recorder = useRecorder(view);
  const after = useSelector(recorder, (now) => now?.context.table);
  const hasFailed = useSelector(recorder, (now) => now?.context.finishProblem !== undefined);
  const { session, play } = view;
  if (!play || !isFinished(session)) return '';
  if (after) return whoEntered(after);
  if (hasFailed || problem) return 'These scores are unsaved for now.';
  if (session.dice === 'virtual') return '';
  return `${whoEntered(offerGame(table.slots, session.state.context.innings), true)} The result stands once you leave it.`;
}
