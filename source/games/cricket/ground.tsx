import { Box } from 'ink';
import type { ReactNode } from 'react';
import { isFinished } from '../../../machines/play/session.ts';
import { SizeContext, useSize } from '../../components/size.ts';
import type { Size } from '../../drawing/fit.ts';
import { DicePanel, isTall } from '../../screens/game/dice-panel.tsx';
import { Flourish } from '../../screens/game/flourish.tsx';
import type { GameView } from '../../screens/game/game-view.ts';
import type { FaceEntry } from '../../screens/game/use-face-entry.ts';
import { CommentaryFeed, PastComments } from './commentary.tsx';
import type { Commentary } from './commentator.ts';
import { ballSlots } from './pitch.tsx';

const feedWidth = 56;
const gap = 4;
const leastPitchWidth = 64;

/** The rows of past commentary that stand under the words, where there is height but no width to spare. */
const pastRows = 3;

const Area = ({ size, children }: { size: Size; children: ReactNode }) => (
  <Box flexDirection="column" flexShrink={0} {...size}>
    <SizeContext value={size}>{children}</SizeContext>
  </Box>
);

interface GroundProps {
  readonly view: GameView;
  readonly entry?: FaceEntry;
  readonly commentary: Commentary;
  readonly wordRows: number;
  readonly children: ReactNode;
  chart(): ReactNode;
}

/** The main panel of both kinds of cricket: the dice, the words and a chart, with past commentary as room allows. */
export function Ground({ commentary: { banner, recent }, wordRows, children, ...panel }: GroundProps) {
  const size = useSize();
  const { width, height } = size;
  const hasFeed = width >= leastPitchWidth + gap + feedWidth;
  const hasPast = !hasFeed && height >= 30;
  // The latest comment has its own place, until the result takes that.
  const past = () => (isFinished(panel.view.session) ? recent(pastRows) : recent(pastRows + 1).slice(0, -1));
  // In a short window the flourish covers the dice, so the next roll takes it away.
  const isFlourishing = banner && (isTall(size) || banner.at === panel.view.pending);
  return (
    <Box columnGap={gap}>
      <Area size={{ width: hasFeed ? width - gap - feedWidth : width, height }}>
        <DicePanel
          {...panel}
          slots={ballSlots(panel.view)}
          wordRows={wordRows + (hasPast ? pastRows : 0)}
          flourish={isFlourishing ? <Flourish {...banner} /> : undefined}
        >
          {children}
          {hasPast && <PastComments comments={past()} rows={pastRows} />}
        </DicePanel>
      </Area>
      {hasFeed && (
        <Area size={{ width: feedWidth, height }}>
          <CommentaryFeed comments={recent(height)} />
        </Area>
      )}
    </Box>
  );
}
