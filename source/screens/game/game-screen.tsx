import { useSelector } from '@xstate/react';
import { type ReactNode, useMemo } from 'react';
import { required } from '../../../machines/app/context.ts';
import { toArray } from '../../../machines/history.ts';
import { hasMovesLeft } from '../../../machines/play/breaks.ts';
import { isRoll } from '../../../machines/play/game.ts';
import { withResult } from '../../../machines/play/series.ts';
import { canUndo } from '../../../machines/play/session.ts';
import { useApp, useAppContext, useDialog } from '../../app/hooks.ts';
import { useAnnouncer } from '../../components/announce.tsx';
import { WithBelow } from '../../components/areas.tsx';
import { type Bindings, bind, lowestPriority } from '../../components/bindings.ts';
import { Statechart } from '../../components/chart.tsx';
import { hasRoomForSidebar, roomForSidebarTitle } from '../../components/frame.tsx';
import type { Block } from '../../drawing/fit.ts';
import { Screen, type ScreenParts } from '../screen.tsx';
import { breakPrompt, playingKeys } from './break-keys.ts';
import { GameAnnouncer, liveChartOf } from './game-announcer.tsx';
import type { GameView } from './game-view.ts';
import { seriesScore } from './series-text.ts';
import { useRecorder } from './use-recorder.ts';

interface GameScreenProps extends Omit<ScreenParts, 'crumbs' | 'corner' | 'help'> {
  readonly view: GameView;
  /** A replay ignores these bindings. */
  readonly keys: Bindings;
  /** A screen reader hears these lines as well as the moves, each when it changes. */
  readonly spoken?: Block;
  readonly children: ReactNode;
}

const aboutStatechart =
  "s shows the game's statechart, with the present state lit and the last transition marked.";

/** The statechart takes this many rows in a tall window, and the game is shown under it. */
const statechartRows = 24;

/** Adds what every game's screen shares: undo, the statechart, the seed and the announcements. */
export function GameScreen(props: GameScreenProps) {
  const { view, title, sidebar, keys, notices = [], spoken = [], children } = props;
  const app = useApp();
  const { warn } = useDialog();
  const isRead = useAnnouncer() !== undefined;
  const window = useAppContext('window');
  const { showsStatechart, session: opened, series: earlier } = required(useAppContext('open'));
  const isAllRolls = useMemo(() => toArray(opened.log).every(isRoll), [opened]);
  const saveProblem = useSelector(useRecorder(view), (now) => now?.context.saveProblem?.message);
  const { text, help, session, play } = view;
  const { dice, seed, log } = session;
  const leave = () => app.send({ type: 'BACK' });
  const prompt = breakPrompt(view);
  const toggleStatechart = () => app.send({ type: 'TOGGLE_STATECHART' });
  const scoreWithin = (room?: number) => seriesScore(withResult(earlier, session), session, room);
  const series = scoreWithin();
  const seedShown = seed === null ? '' : `seed ${seed}`;
  // The series score is the sidebar's title, so a window with no sidebar has it in the corner.
  const corner = series && !hasRoomForSidebar(window) ? scoreWithin(30) : seedShown;
  const position = isRead ? '' : `, ${isAllRolls ? 'roll' : 'step'} ${log.length} of ${opened.log.length}`;
  return (
    <Screen
      crumbs={[...(session.fixture ? ['Cup'] : []), text.title, play ? `${dice} dice` : `replay${position}`]}
      corner={corner}
      title={prompt ? `${title} · ${prompt}` : title}
      help={[...help, aboutStatechart]}
      sidebar={sidebar && series ? { ...sidebar, title: scoreWithin(roomForSidebarTitle(window)) } : sidebar}
      notices={
        play ? [...(saveProblem ? [`The game is not being saved. ${saveProblem}`] : []), ...notices] : []
      }
      back={bind('escape', play ? (session.fixture ? 'back to the cup' : 'menu') : 'back', leave)}
      keys={[
        ...playingKeys(view, keys, warn),
        play && canUndo(session) && bind('u', 'undo', () => play.send({ type: 'UNDO' })),
        showsStatechart
          ? bind('s', 'game', toggleStatechart)
          : lowestPriority(bind('s', 'statechart', toggleStatechart)),
        // These keys are often still held when the dice stop, so they get no warning, and neither leaves a result.
        { keys: play && !hasMovesLeft(session) ? [' ', 'enter'] : [' '] },
      ]}
    >
      {isRead && (
        <GameAnnouncer
          view={view}
          spoken={[...spoken, series, prompt && `To go on, ${prompt}.`]}
          readsStatechart={showsStatechart}
        />
      )}
      {showsStatechart && !isRead ? (
        <WithBelow rows={statechartRows} leastRowsBelow={20} below={children}>
          <Statechart {...liveChartOf(session)} />
        </WithBelow>
      ) : (
        children
      )}
    </Screen>
  );
}
