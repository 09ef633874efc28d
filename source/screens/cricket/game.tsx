import { type Innings, leader, runsNeeded, type Scorecard } from '../../../machines/cricket/innings.ts';
import { chanceOfAtLeast, cricketOdds } from '../../../machines/cricket/odds.ts';
import { mapPair } from '../../../machines/lists.ts';
import { isFinished } from '../../../machines/play/session.ts';
import { offerGame } from '../../../machines/scores/top-scores.ts';
import { useObserved } from '../../app/observed.ts';
import { useServices } from '../../app/services.ts';
import { bind } from '../../components/bindings.ts';
import { table } from '../../drawing/columns.ts';
import { labelled, wrap } from '../../drawing/fit.ts';
import { paint, sidePaints } from '../../drawing/paint.ts';
import { cricketResult, lastToBat, whoEntered } from '../../narration/cricket.ts';
import { FileError } from '../../storage/file-error.ts';
import { counted, howOften } from '../../text/phrases.ts';
import { GameScreen } from '../game/game-screen.tsx';
import type { Stage } from '../game/stage.ts';
import { ballSlots, ballStrips, commentary, panelTitle, wormChart } from './pitch.ts';
import { scoreboard } from './scoreboard.ts';
import { useTopScores } from './use-top-scores.ts';

function needsOf({ innings, batting }: Scorecard): string {
  if (batting === 0 || innings[1].wickets > 0) return '';
  const needed = runsNeeded(innings);
  return needed > 0 ? `needs ${needed} to win` : `leads by ${1 - needed}`;
}

const rarity = ({ runs }: Innings) => howOften(chanceOfAtLeast(runs));

function scorecard({ innings }: Scorecard, width: number): string[] {
  const rows = innings.map((each) => [
    each.runs,
    each.balls.length,
    each.balls.at(-1)?.verdict ?? '',
    rarity(each),
  ]);
  const headings = ['Runs', 'Balls', 'Out', 'This or more'].map((heading) => paint.faint(heading));
  const names = mapPair(innings, ({ name }, side) => sidePaints[side](name));
  return labelled(['', ...names], table([headings, ...rows], 'rrlr'), width);
}

/** What the result does to the top scores: done with virtual dice, and still to come with real ones. */
function useTopScoresNews({ session, replayed }: Stage<'cricket'>): string {
  const { recorder, scores } = useServices();
  const table = useObserved(recorder.table);
  const file = useObserved(scores.file);
  if (replayed || !isFinished(session)) return '';
  if (table) return whoEntered(table);
  if (session.dice === 'virtual' || file instanceof FileError) return 'These scores are unsaved for now.';
  return `${whoEntered(offerGame(file.slots, session.state.context.innings))} The result stands once you leave it.`;
}

export function CricketGame({ stage }: { stage: Stage<'cricket'> }) {
  const { navigation } = useServices();
  const topScores = useTopScores();
  const news = useTopScoresNews(stage);
  const { session } = stage;
  const card = session.state.context;
  const [first, second] = card.innings;
  const odds = cricketOdds(card);
  const isOver = isFinished(session);

  const sidebar = scoreboard(stage, {
    inView: isOver ? card.innings[leader(card.innings) ?? 0] : lastToBat(card),
    large: ({ runs }) => `${runs}`,
    small: ({ runs, balls, wickets }) => `${runs} (${balls.length})${wickets > 0 ? ' out' : '    '}`,
    needs: needsOf(card),
    chances: [
      [first.name, odds.first, sidePaints[0]],
      [second.name, odds.second, sidePaints[1]],
      ['draw', odds.draw, String],
    ],
    bottom: (width) => [paint.faint('Top scores'), ...topScores.rows(width)],
  });

  return (
    <GameScreen
      stage={stage}
      title={panelTitle(stage, 'Turn change')}
      sidebar={sidebar}
      notices={isOver ? topScores.notices : []}
      keys={[isOver && bind('r', 'rematch', () => navigation.send({ type: 'PLAY', plan: session }))]}
      slots={ballSlots(stage)}
      blocks={(width, isTall) =>
        isOver
          ? [
              [...wrap(paint.marked(cricketResult(card)), width), ...(news ? wrap(news, width) : [])],
              scorecard(card, width),
            ]
          : [
              commentary(stage, width),
              ballStrips(card, width).filter((_, side) => isTall || card.innings[side] === lastToBat(card)),
            ]
      }
      chart={(room) => wormChart(card, room)}
      spoken={
        isOver
          ? [
              ...card.innings.map(
                (each) =>
                  `${each.name}: ${each.runs} from ${counted(each.balls.length, 'ball')}. Chance of as many: ${rarity(each)}.`,
              ),
              news,
            ]
          : [`${first.name} bats first, then ${second.name}.`]
      }
    />
  );
}
