import type { ReactNode } from 'react';
import { isFinished } from '../../../machines/play/session.ts';
import { hasRoomForAside, WithAside } from '../../components/areas.tsx';
import { useSize } from '../../components/size.ts';
import { DicePanel, isTall } from '../../screens/game/dice-panel.tsx';
import { Flourish } from '../../screens/game/flourish.tsx';
import type { GameView } from '../../screens/game/game-view.ts';
import { CommentaryFeed, PastComments } from './commentary.tsx';
import type { Commentary } from './commentator.ts';
import { ballSlots } from './pitch.tsx';

/** A window that is tall but not wide shows this many rows of past commentary under the latest comment. */
const pastRows = 3;

export interface GroundProps {
  readonly view: GameView;
  readonly commentary: Commentary;
  readonly wordRows: number;
  readonly children?: ReactNode;
  readonly chart: ReactNode;
  readonly isCrowded?: boolean;
}

/** The ground is the main panel of both cricket games. It shows the dice, the commentary and a chart. */
export function Ground({ commentary: { banner, recent }, wordRows, children, ...panel }: GroundProps) {
  const size = useSize();
  const hasPast = !hasRoomForAside(size) && size.height >= 30;
  // The latest comment is shown separately during play, and joins the past ones once the result replaces it.
  const past = () => (isFinished(panel.view.session) ? recent(pastRows) : recent(pastRows + 1).slice(0, -1));
  // In a short window the flourish covers the dice, so it must end as soon as the next roll begins.
  const isFlourishing = banner && ((isTall(size) && !panel.isCrowded) || banner.at === panel.view.pending);
  return (
    <WithAside aside={<CommentaryFeed recent={recent} help={panel.view.help} />}>
      <DicePanel
        {...panel}
        slots={ballSlots(panel.view)}
        wordRows={wordRows + (hasPast ? pastRows : 0)}
        flourish={isFlourishing ? <Flourish {...banner} /> : undefined}
      >
        {children}
        {hasPast && <PastComments comments={past()} rows={pastRows} />}
      </DicePanel>
    </WithAside>
  );
}
