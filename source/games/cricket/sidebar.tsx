import type { ReactNode } from 'react';
import type { CricketState } from '../../../machines/cricket/game.ts';
import { leader, runsNeeded } from '../../../machines/cricket/innings.ts';
import type { CricketSetup } from '../../../machines/cricket/machine.ts';
import { cricketOdds } from '../../../machines/cricket/odds.ts';
import { isFinished } from '../../../machines/play/session.ts';
import { Section } from '../../components/layout.tsx';
import { sideTones } from '../../components/text.tsx';
import type { GameView } from '../../screens/game/game-view.ts';
import { chancesFrom, scoreboardSidebar, sideScores } from './scoreboard.tsx';

export type CricketView = GameView<CricketSetup, CricketState>;

function needsOf({ session: { state } }: CricketView): string {
  if (!state.matches('turnChange') && !state.matches('secondInnings')) return '';
  const needed = runsNeeded(state.context.innings);
  return needed > 0 ? `needs ${needed} to win` : `leads by ${1 - needed}`;
}

export function cricketSidebar(view: CricketView, topScores: ReactNode) {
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
      chances: isOver ? undefined : chancesFrom(scorecard, cricketOdds(card), 'draw'),
      children: <Section title="Top scores">{topScores}</Section>,
    },
    scorecard,
  );
}
