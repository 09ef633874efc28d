import { Box } from 'ink';
import { ballsPerOver } from '../../../machines/cricket/tally.ts';
import type { Die } from '../../../machines/dice/die.ts';
import type { Match } from '../../../machines/match/rules.ts';
import { Section } from '../../components/layout.tsx';
import { useSize } from '../../components/size.ts';
import { isTall } from '../../screens/game/dice-panel.tsx';
import type { FaceEntry } from '../../screens/game/use-face-entry.ts';
import { commentRows, LastMoments, LatestComment } from '../cricket/commentary.tsx';
import type { Commentary } from '../cricket/commentator.ts';
import { Ground } from '../cricket/ground.tsx';
import { WormChart } from '../cricket/pitch.tsx';
import { matchHelp } from './help.ts';
import { ChanceChart, Result, Review } from './review.tsx';
import { Shots } from './shots.tsx';
import { type MatchView, tonesOf } from './sidebar.tsx';

interface MatchPanelProps {
  readonly view: MatchView;
  readonly commentary: Commentary;
  readonly entry?: FaceEntry;
  readonly inHand?: Die;
  /** The match is given here only while the coach has figures to show for it. */
  readonly coached?: Match;
  readonly hasCoach: boolean;
}

const resultRows = 8;
const shotRows = 4;

export function MatchPanel({ inHand, coached, hasCoach, ...ground }: MatchPanelProps) {
  const gap = isTall(useSize()) ? 1 : 0;
  const { view, commentary, entry } = ground;
  const { state } = view.session;
  const match = state.context;
  const worm = <WormChart card={match} tones={tonesOf(match)} balls={match.overs * ballsPerOver} />;

  if (state.matches('result')) {
    return (
      <Ground
        {...ground}
        help={matchHelp}
        wordRows={resultRows}
        chart={view.isSolved ? <ChanceChart {...match} /> : worm}
      >
        <Section>
          <Result {...match} />
          <LastMoments comment={commentary.latest} />
        </Section>
        <Review match={match} isSolved={view.isSolved} />
      </Ground>
    );
  }
  // The coach adds a row of figures, which needs a gap above it to stay readable.
  const wordRows = shotRows + gap + commentRows + (hasCoach ? 1 + gap : 0);
  return (
    <Ground {...ground} help={matchHelp} wordRows={wordRows} chart={worm}>
      <Box flexDirection="column" rowGap={gap}>
        <Shots inHand={inHand} coached={coached} keepsCoachRow={hasCoach} hasLegend={entry !== undefined} />
        <LatestComment comment={commentary.latest} />
      </Box>
    </Ground>
  );
}
