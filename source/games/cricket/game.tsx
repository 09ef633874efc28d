import type { CricketState } from '../../../machines/cricket/game.ts';
import { lastToBat, leader, type Scorecard } from '../../../machines/cricket/innings.ts';
import { bigCricketMoment, momentsIn } from '../../../machines/cricket/moments.ts';
import { toArray } from '../../../machines/history.ts';
import { bothSides } from '../../../machines/lists.ts';
import { isFinished } from '../../../machines/play/session.ts';
import { useApp } from '../../app/hooks.ts';
import { bind } from '../../components/bindings.ts';
import { Section } from '../../components/layout.tsx';
import { Picture } from '../../components/picture.tsx';
import { useSize } from '../../components/size.ts';
import { Paragraph, sideTones } from '../../components/text.tsx';
import { widest } from '../../drawing/columns.ts';
import { fitName } from '../../drawing/fit.ts';
import { sidePaints } from '../../drawing/paint.ts';
import { isTall } from '../../screens/game/dice-panel.tsx';
import { GameScreen } from '../../screens/game/game-screen.tsx';
import { useTopScores } from '../../screens/use-top-scores.tsx';
import { commentRows, LastMoments, LatestComment } from './commentary.tsx';
import { type Commentator, useCommentary } from './commentator.ts';
import { Ground } from './ground.tsx';
import { ballMark, panelTitle, WormChart } from './pitch.tsx';
import { cricketPosition } from './position.ts';
import { FinalScores, inningsInWords, useTopScoresNews } from './result.tsx';
import { type CricketView, cricketSidebar } from './sidebar.tsx';
import { cricketResult } from './text.ts';

/** A strip shows a batter's latest balls. A short window has room only for the strip of whoever batted last. */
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

const commentator: Commentator<Scorecard, CricketState> = {
  moments: momentsIn,
  bigMoment: bigCricketMoment,
  position: cricketPosition,
  ballNumber: String,
  tones: () => sideTones,
};

export function CricketGame({ view }: { view: CricketView }) {
  const app = useApp();
  const topScores = useTopScores();
  const news = useTopScoresNews(view, topScores);
  const { session, entry } = view;
  const commentary = useCommentary(session, commentator);
  const card = session.state.context;
  const [first, second] = card.innings;
  const isOver = isFinished(session);

  return (
    <GameScreen
      view={view}
      title={panelTitle(session, card, 'Turn change')}
      sidebar={cricketSidebar(view, topScores.rows)}
      notices={isOver ? topScores.notices : []}
      keys={[
        ...(entry?.keys ?? []),
        isOver &&
          !session.fixture &&
          bind('r', 'rematch', () => app.send({ type: 'REMATCH', plan: session })),
      ]}
      spoken={
        isOver
          ? [...card.innings.map(inningsInWords), news]
          : [`${first.name} bats first, then ${second.name}.`, ...commentary.spoken]
      }
    >
      <Ground
        view={view}
        commentary={commentary}
        wordRows={isOver ? 8 : commentRows + 1}
        chart={<WormChart card={card} tones={sideTones} />}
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
