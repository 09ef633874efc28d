import { useState } from 'react';
import { required } from '../../../machines/app/context.ts';
import { isFirstAttempt, isLate, isRehearsal } from '../../../machines/gauntlet/daily.ts';
import type { GauntletState } from '../../../machines/gauntlet/machine.ts';
import { gateCount } from '../../../machines/gauntlet/road.ts';
import { gatesPassed } from '../../../machines/gauntlet/rules.ts';
import { charactersOf } from '../../../machines/play/recording.ts';
import { useApp, useAppContext, useSettings } from '../../app/hooks.ts';
import { useAnnouncer } from '../../components/announce.tsx';
import { bind, lowPriority } from '../../components/bindings.ts';
import { withNotes } from '../../components/notes.tsx';
import { GameScreen } from '../../screens/game/game-screen.tsx';
import { useStoring } from '../../screens/game/use-recorder.ts';
import { today } from '../../text/dates.ts';
import { adviceAt, adviceInWords, noAdvice } from './coach.ts';
import { Ending } from './ending.tsx';
import { Fight } from './fight.tsx';
import { planFor } from './form.ts';
import { gateMarks } from './review-text.ts';
import { Road } from './road.tsx';
import { RoadTable } from './road-table.tsx';
import { type GauntletView, roadSidebar, spokenSidebar } from './sidebar.tsx';
import { roadInWords, spokenLines } from './spoken.ts';
import { gateNumber, occasion } from './text.ts';
import { useChoices } from './use-choices.ts';
import { useCoach } from './use-coach.ts';

/** In a narrower window the fight needs the whole width, so the road is shown only when Tab is pressed. */
const widthForSidebar = 116;

function heading(state: GauntletState): string {
  const run = state.context;
  if (state.matches('recruiting')) return 'Keep one recruit';
  if (state.matches('atGate')) return `Gate ${gateNumber(run)}: pick your foe`;
  if (state.matches('gateWon')) return `Gate ${gatesPassed(run)} is open`;
  return state.hasTag('finished')
    ? `${gateMarks(run).join('')} ${gatesPassed(run)} of ${gateCount} gates`
    : `Gate ${gateNumber(run)} of ${gateCount}`;
}

export function GauntletGame({ view }: { view: GauntletView }) {
  const app = useApp();
  const isRead = useAnnouncer() !== undefined;
  const window = useAppContext('window');
  const open = required(useAppContext('open'));
  const showsStatechart = open.showsStatechart && !isRead;
  const { settings } = useSettings();
  const { isAided, coachKey } = useCoach(view);
  const hasCards = window.width >= 80 && window.height >= 24;
  const storing = useStoring(view);
  const { keys, menu, marked } = useChoices(view, hasCards);
  const { session, isSolved } = view;
  const { state, setup, log } = session;
  const run = state.context;
  // The move number is stored, so that the view of the road closes by itself at the next move.
  const [lookingAt, setLookingAt] = useState<number>();
  const [isRevealed, setIsRevealed] = useState(false);

  const isOver = state.hasTag('finished');
  const isTodaysRoad = isRehearsal(session, today());
  const hidesChoices = (setup.day !== undefined || isTodaysRoad) && !isRevealed;
  const isTooLate = view.play && isFirstAttempt(setup) && isLate(setup.day ?? '', today());
  const note = isTodaysRoad ? "today's road, practice" : `${occasion(setup)}${isTooLate ? ', late' : ''}`;
  const isOnRoad = state.matches('recruiting') || state.matches('atGate');
  const isLooking = lookingAt === log.length;
  const showsRoad = isOnRoad || isLooking;
  const advice = isAided && settings.coach && isSolved ? adviceAt(state) : noAdvice;
  const canStore = charactersOf(session).length > 0 && !storing.isStored;
  const news = canStore && view.play ? `Press w, and ${run.name} joins the roster.` : storing.news;
  const hasSidebar = !showsRoad && !isOver && window.width >= widthForSidebar;
  const RoadToFit = hasCards ? Road : RoadTable;
  // A replay has only the view's keys, so this one goes among them.
  const reveal = isOver && hidesChoices && bind('v', 'best choices', () => setIsRevealed(true));
  const lookBack = bind('tab', 'fight', () => setLookingAt(undefined));

  return (
    <GameScreen
      view={{ ...view, keys: isLooking && view.play ? [] : [...view.keys, reveal] }}
      title={[heading(state), note].filter(Boolean).join(' · ')}
      sidebar={
        isRead ? spokenSidebar(run) : hasSidebar ? withNotes(roadSidebar(session), view.help) : undefined
      }
      notices={storing.problem ? [storing.problem] : []}
      keys={
        isOver
          ? [
              bind('r', 'new run', () => app.send({ type: 'REMATCH', plan: planFor({ name: setup.name }) })),
              canStore && bind('w', 'join the roster', storing.store),
            ]
          : [
              // The choices are disabled while the road hides the dice, so that none is made blind.
              ...(isLooking ? [{ ...lookBack, keys: ['tab', 'enter', ' '] }] : keys),
              coachKey,
              !showsRoad &&
                !showsStatechart &&
                lowPriority(bind('tab', 'road', () => setLookingAt(log.length))),
            ]
      }
      spoken={[
        isTodaysRoad ? "This is today's road, as practice." : '',
        isTooLate ? 'Its day is over, so this run does not count for a streak.' : '',
        ...spokenLines(view, { isAided, hidesChoices }, marked),
        ...(isLooking ? roadInWords(run) : []),
        adviceInWords(state, advice),
        news,
      ]}
    >
      {isOver && <Ending view={view} news={news} hidesChoices={hidesChoices} />}
      {showsRoad && <RoadToFit run={run} marked={marked} menu={menu} advice={advice} />}
      {!isOver && !showsRoad && <Fight view={view} advice={advice} isAided={isAided} />}
    </GameScreen>
  );
}
