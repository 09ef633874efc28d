import { useSelector } from '@xstate/react';
import type { ActorRefFrom } from 'xstate';
import { required } from '../../../machines/app/context.ts';
import { type replayMachine, shownStep } from '../../../machines/play/replay.ts';
import { useAppContext } from '../../app/hooks.ts';
import { type Bindings, bind, lowPriority, sideKeys } from '../../components/bindings.ts';
import { screensOf } from '../../games/index.ts';

/** Turns keys into events for the replay actor, and its snapshot into a view. */
export function Replaying({ replay }: { replay: ActorRefFrom<typeof replayMachine> }) {
  const { isSolved } = required(useAppContext('open'));
  const state = useSelector(replay, (now) => now);
  const session = shownStep(state.context);
  const isAutomatic = state.matches('automatic');
  const step = (by: number) => replay.send({ type: 'STEP', by });
  const keys: Bindings = [
    sideKeys('step', step, [' ']),
    bind('a', isAutomatic ? 'stop' : 'play', () => replay.send({ type: isAutomatic ? 'STOP' : 'AUTO' })),
    lowPriority({ keys: ['home'], shows: ['Home', 'start'], run: () => step(-Infinity) }),
    lowPriority({ keys: ['end'], shows: ['End', 'finish'], run: () => step(Infinity) }),
  ];
  const { Screen, text, help } = screensOf(session.game);
  return <Screen view={{ text, help, session, pending: session, spins: 0, isSolved, keys }} />;
}
