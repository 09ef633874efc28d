import { Box } from 'ink';
import type { Die } from '../../../machines/dice/die.ts';
import type { Match } from '../../../machines/match/rules.ts';
import { useSize } from '../../components/size.ts';
import { isTall } from '../../screens/game/dice-panel.tsx';
import { commentRows, LatestComment } from '../cricket/commentary.tsx';
import type { Commentary } from '../cricket/commentator.ts';
import { Ground } from '../cricket/ground.tsx';
import { WormChart } from '../cricket/pitch.tsx';
import { ResultPanel } from './review.tsx';
import { Shots } from './shots.tsx';
import { type MatchView, tonesOf } from './sidebar.tsx';

interface MatchPanelProps {
  readonly view: MatchView;
  readonly commentary: Commentary;
  readonly inHand?: Die;
  /** The match is given here only while the coach has figures to show for it. */
  readonly coached?: Match;
  readonly hasCoach: boolean;
}

const resultRows = 8;
const shotRows = 4;

export function MatchPanel({ view, commentary, inHand, coached, hasCoach }: MatchPanelProps) {
  const gap = isTall(useSize()) ? 1 : 0;
  const { state } = view.session;
  const match = state.context;
  const chart = <WormChart card={match} tones={tonesOf(match)} overs={match.overs} />;
  const ground = { view, commentary, chart };
  if (state.matches('result')) return <ResultPanel {...ground} wordRows={resultRows} />;

  // The coach adds a row of figures, which needs a gap above it to stay readable.
  const wordRows = shotRows + gap + commentRows + (hasCoach ? 1 + gap : 0);
  return (
    <Ground {...ground} wordRows={wordRows}>
      <Box flexDirection="column" rowGap={gap}>
        <Shots inHand={inHand} coached={coached} keepsCoachRow={hasCoach} hasLegend={!!view.entry} />
        <LatestComment comment={commentary.latest} />
      </Box>
    </Ground>
  );
}
