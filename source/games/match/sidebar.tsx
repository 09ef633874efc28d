import { lastToBat, runsNeeded } from '../../../machines/cricket/innings.ts';
import { mapPair } from '../../../machines/lists.ts';
import type { MatchState } from '../../../machines/match/game.ts';
import { matchChances } from '../../../machines/match/odds.ts';
import {
  ballsLeft,
  fallOfWickets,
  type MatchSetup,
  runRate,
  thisOver,
} from '../../../machines/match/rules.ts';
import { Section } from '../../components/layout.tsx';
import { Figure, toned } from '../../components/table.tsx';
import { Paragraph, sideTones, Text } from '../../components/text.tsx';
import type { GameView } from '../../screens/game/game-view.ts';
import { seriesScore } from '../../screens/game/series-text.ts';
import { counted } from '../../text/phrases.ts';
import { ballMark } from '../cricket/pitch.tsx';
import { scoreboardSidebar, sideScores } from '../cricket/sidebar.tsx';
import { matchScore } from './text.ts';

export type MatchView = GameView<MatchSetup, MatchState>;

const rate = (runs: number, balls: number) => runRate(runs, balls)?.toFixed(2) ?? '-';

export function matchSidebar(view: MatchView) {
  const { state } = view.session;
  const match = state.context;
  const { innings } = match;
  const latest = lastToBat(match);
  const [needed, left] = [runsNeeded(innings), ballsLeft(match, innings[1])];
  const isChasing = state.matches('interval') || state.matches('chase');
  const fall = fallOfWickets(latest).map(({ wickets, runs }) => `${wickets}-${runs}`);
  const chances = view.isSolved ? matchChances(match) : undefined;
  return scoreboardSidebar(
    {
      headline: { text: `${latest.runs}/${latest.wickets}`, tone: sideTones[latest === innings[0] ? 0 : 1] },
      sides: sideScores(match, state.matches('result'), matchScore),
      note: isChasing ? `needs ${needed} from ${counted(left, 'ball')}` : '',
      chances: chances
        ? mapPair(chances, (chance, side) => ({ name: innings[side].name, chance, tone: sideTones[side] }))
        : [],
      figures: (
        <Section>
          {!state.matches('firstInnings') && (
            <Figure label={toned('faint', 'Target')} value={innings[0].runs + 1} />
          )}
          <Figure label={toned('faint', 'Run rate')} value={rate(latest.runs, latest.balls.length)} />
          {isChasing && <Figure label={toned('faint', 'Required rate')} value={rate(needed, left)} />}
          <Figure label={toned('faint', 'This over')} value={thisOver(latest).map(ballMark).join(' ')} />
        </Section>
      ),
      children: (
        <Section>
          <Text tone="faint">Fall of wickets</Text>
          <Paragraph>{fall.join(' ') || 'none yet'}</Paragraph>
        </Section>
      ),
    },
    seriesScore(view) || 'Scoreboard',
  );
}
