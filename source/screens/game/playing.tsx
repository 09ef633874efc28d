import { useSelector } from '@xstate/react';
import { required } from '../../../machines/app/context.ts';
import {
  canRollOn,
  isComputersTurn,
  isFinished,
  routineChoice,
  type Session,
} from '../../../machines/play/session.ts';
import { useAppContext } from '../../app/hooks.ts';
import { type Bindings, bind, lowestPriority, lowPriority } from '../../components/bindings.ts';
import { screensOf } from '../../games/index.ts';
import type { PlayActor } from './game-view.ts';
import { useFaceEntry } from './use-face-entry.ts';

function rollingKeys(play: PlayActor, shown: Session, isAutomatic: boolean): Bindings {
  const roll = () => play.send({ type: 'ROLL' });
  const auto = bind('a', isAutomatic ? 'stop' : 'auto', () =>
    play.send({ type: isAutomatic ? 'STOP' : 'AUTO' }),
  );
  if (!canRollOn(shown)) return [isAutomatic && lowPriority(auto)];
  if (isComputersTurn(shown)) {
    return [
      lowestPriority(bind(' ', 'next', roll)),
      bind('enter', 'skip ahead', () => play.send({ type: 'SKIP' })),
    ];
  }
  return [bind(' ', routineChoice(shown)?.word ?? 'roll', roll), !isFinished(shown) && lowPriority(auto)];
}

/** Turns keys into events for the play actor, and its snapshot into a view. */
export function Playing({ play }: { play: PlayActor }) {
  const { isSolved } = required(useAppContext('open'));
  // Each part is selected by itself, so that saving a move, which shows nothing, draws nothing.
  const session = useSelector(play, ({ context }) => context.shown);
  const pending = useSelector(
    play,
    (now) => now.context[now.matches({ dice: 'tumbling' }) ? 'session' : 'shown'],
  );
  const spins = useSelector(play, (now) => (now.matches({ dice: 'tumbling' }) ? now.context.spins : 0));
  const picked = useSelector(play, ({ context }) => context.picked);
  const isAutomatic = useSelector(
    play,
    (now) => now.matches({ pace: 'automatic' }) || now.matches({ pace: 'standingBy' }),
  );
  const heldKey = useSelector(play, (now) =>
    now.matches({ dice: 'atBreak' }) ? now.context.lastKey : undefined,
  );

  const entry = useFaceEntry(play, session, picked);
  const keys = rollingKeys(play, session, isAutomatic);
  const { Screen, text, help } = screensOf(session.game);
  const view = { text, help, session, pending, spins, picked, entry, isSolved, keys, heldKey, play };
  return <Screen view={view} />;
}
