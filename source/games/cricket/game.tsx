import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import type { CricketState } from '../../../machines/cricket/game.ts';
import {
  type Innings,
  lastToBat,
  leader,
  runsNeeded,
  type Scorecard,
} from '../../../machines/cricket/innings.ts';
import type { CricketSetup } from '../../../machines/cricket/machine.ts';
import { bigCricketMoment, momentsIn } from '../../../machines/cricket/moments.ts';
import { chanceOfAtLeast, cricketOdds } from '../../../machines/cricket/odds.ts';
import { offerGame } from '../../../machines/cricket/offers.ts';
import { toArray } from '../../../machines/history.ts';
import { bothSides, mapPair } from '../../../machines/lists.ts';
import { isFinished } from '../../../machines/play/session.ts';
import { useApp } from '../../app/hooks.ts';
import { bind } from '../../components/bindings.ts';
import type { Chance } from '../../components/chance-bar.tsx';
import { Section } from '../../components/layout.tsx';
import { Picture } from '../../components/picture.tsx';
import { useSize } from '../../components/size.ts';
import { headings, Table, toned } from '../../components/table.tsx';
import { Paragraph, sideTones, Text } from '../../components/text.tsx';
import { widest } from '../../drawing/columns.ts';
import { fitName } from '../../drawing/fit.ts';
import { sidePaints } from '../../drawing/paint.ts';
import { isTall } from '../../screens/game/dice-panel.tsx';
import { GameScreen } from '../../screens/game/game-screen.tsx';
import type { GameView } from '../../screens/game/game-view.ts';
import { seriesScore } from '../../screens/game/series-text.ts';
import { useFaceEntry } from '../../screens/game/use-face-entry.ts';
import { useRecorder } from '../../screens/game/use-recorder.ts';
import { useTopScores } from '../../screens/use-top-scores.tsx';
import { counted, howOften } from '../../text/phrases.ts';
import { commentRows, LastMoments, LatestComment } from './commentary.tsx';
import { type Commentator, useCommentary } from './commentator.ts';
import { Ground } from './ground.tsx';
import { cricketHelp } from './help.ts';
import { ballMark, panelTitle, WormChart } from './pitch.tsx';
import { cricketPosition } from './position.ts';
import { scoreboardSidebar, sideScores } from './sidebar.tsx';
import { cricketResult, cricketText, whoEntered } from './text.ts';

type CricketView = GameView<CricketSetup, CricketState>;

function needsOf({ session: { state } }: CricketView): string {
  if (!state.matches('turnChange') && !state.matches('secondInnings')) return '';
  const needed = runsNeeded(state.context.innings);
  return needed > 0 ? `needs ${needed} to win` : `leads by ${1 - needed}`;
}

const rarity = ({ runs }: Innings) => howOften(chanceOfAtLeast(runs));

function FinalScores({ innings }: Scorecard) {
  const rows = mapPair(innings, (each, side) => [
    toned(sideTones[side], each.name),
    each.runs,
    each.balls.length,
    each.balls.last?.verdict ?? '',
    rarity(each),
  ]);
  return <Table rows={[headings('', 'Runs', 'Balls', 'Out', 'This or more'), ...rows]} align="lrrlr" />;
}

/** Each batter's latest balls. A short window shows only the batter of the last one. */
function BallStrips(card: Scorecard) {
  const size = useSize();
  const nameWidth = Math.min(widest(card.innings.map(({ name }) => name)), Math.floor(size.width / 4));
  const room = Math.floor((size.width - nameWidth - 1) / 2);
  const lines = bothSides
    .filter((side) => isTall(size) || card.innings[side] === lastToBat(card))
    .map((side) => {
      const { name, balls } = card.innings[side];
      const marks = toArray(balls, room).map(ballMark);
      return `${sidePaints[side](fitName(name, nameWidth))}  ${(balls.length > room ? marks.with(0, '…') : marks).join(' ')}`;
    });
  return <Picture lines={lines} />;
}

/** What the result does to the top scores: done with virtual dice, and still to come with real ones. */
function useTopScoresNews(view: CricketView, { table, problem }: ReturnType<typeof useTopScores>): string {
  const recorder = useRecorder(view);
  const after = useSelector(recorder, (now) => now?.context.table);
  const hasFailed = useSelector(recorder, (now) => now?.context.finishProblem !== undefined);
  const { session, play } = view;
  if (!play || !isFinished(session)) return '';
  if (after) return whoEntered(after);
  if (hasFailed || problem) return 'These scores are unsaved for now.';
  if (session.dice === 'virtual') return '';
  return `${whoEntered(offerGame(table.slots, session.state.context.innings))} The result stands once you leave it.`;
}

const commentator: Commentator<Scorecard, CricketState> = {
  moments: momentsIn,
  bigMoment: bigCricketMoment,
  position: cricketPosition,
  ballNumber: String,
  tones: () => sideTones,
};

function chancesIn(card: Scorecard): Chance[] {
  const { first, second, draw } = cricketOdds(card);
  return [
    { name: card.innings[0].name, chance: first, tone: 'first' },
    { name: card.innings[1].name, chance: second, tone: 'second' },
    { name: 'draw', chance: draw, tone: 'plain' },
  ];
}

function cricketSidebar(view: CricketView, topScores: ReactNode) {
  const card = view.session.state.context;
  const isOver = isFinished(view.session);
  const scorecard = { card, tones: sideTones };
  const inView = isOver ? (leader(card.innings) ?? 0) : card.batting;
  return scoreboardSidebar(
    {
      headline: { text: `${card.innings[inView].runs}`, tone: sideTones[inView] },
      sides: sideScores(
        scorecard,
        isOver,
        ({ runs, balls, wickets }) => `${runs} (${balls.length})${wickets > 0 ? ' out' : '    '}`,
      ),
      note: needsOf(view),
      chances: isOver ? undefined : chancesIn(card),
      children: (
        <Section>
          <Text tone="faint">Top scores</Text>
          {topScores}
        </Section>
      ),
    },
    scorecard,
    seriesScore(view) || 'Scoreboard',
  );
}

const inningsInWords = (innings: Innings) =>
  `${innings.name}: ${innings.runs} from ${counted(innings.balls.length, 'ball')}. Chance of as many: ${rarity(innings)}.`;

export function CricketGame({ view }: { view: CricketView }) {
  const app = useApp();
  const topScores = useTopScores();
  const news = useTopScoresNews(view, topScores);
  const { entry, keys } = useFaceEntry(view);
  const { session } = view;
  const commentary = useCommentary(session, commentator);
  const card = session.state.context;
  const [first, second] = card.innings;
  const isOver = isFinished(session);

  return (
    <GameScreen
      view={view}
      text={cricketText}
      help={cricketHelp}
      title={panelTitle(session, card, 'Turn change')}
      sidebar={cricketSidebar(view, topScores.rows)}
      notices={isOver ? topScores.notices : []}
      keys={[...keys, isOver && bind('r', 'rematch', () => app.send({ type: 'REMATCH', plan: session }))]}
      spoken={
        isOver
          ? [...card.innings.map(inningsInWords), news, seriesScore(view)]
          : [`${first.name} bats first, then ${second.name}.`, ...commentary.spoken]
      }
    >
      <Ground
        view={view}
        entry={entry}
        commentary={commentary}
        wordRows={isOver ? 8 : commentRows + 1}
        chart={() => <WormChart card={card} tones={sideTones} />}
      >
        {isOver ? (
          <Section>
            <Paragraph
              tone={leader(card.innings) === undefined ? 'strong' : 'marked'}
            >{`${cricketResult(card)}.`}</Paragraph>
            <LastMoments comment={commentary.latest} />
            <Paragraph>{news}</Paragraph>
          </Section>
        ) : (
          <LatestComment comment={commentary.latest} />
        )}
        {isOver ? <FinalScores {...card} /> : <BallStrips {...card} />}
      </Ground>
    </GameScreen>
  );
}
