import { useSelector } from '@xstate/react';
import { useEffect } from 'react';
import {
  canUndo,
  diceOnOffer,
  dieInHand,
  isAtRest,
  isComputersTurn,
  isFinished,
  rollsItself,
} from '../../../machines/play/session.ts';
import { useServices } from '../../app/services.ts';
import { useHasKeys } from '../../components/attention.ts';
import { type Bindings, bind, extra, spare } from '../../components/bindings.ts';
import { entryKeys } from './entry.tsx';
import { Game } from './games.tsx';
import type { Play } from './stage.ts';

/** Turns keys into events for the play machine, and its snapshot into a stage. */
export function Playing({ play }: { play: Play }) {
  const { warn } = useServices();
  const snapshot = useSelector(play, (state) => state);
  const { shown, session, spins, picked } = snapshot.context;
  const isAuto = snapshot.matches({ pace: 'automatic' });
  const hasKeys = useHasKeys();
  useEffect(() => {
    if (!hasKeys) play.send({ type: 'STOP' });
  }, [hasKeys, play]);

  const awaited = rollsItself(shown) ? undefined : dieInHand(shown, picked);

  const roll = () => play.send({ type: 'ROLL' });

  function rollingKeys(): Bindings {
    // Space is often still held when a game ends.
    if (diceOnOffer(shown).length === 0) return [{ keys: [' '] }];
    if (awaited) return entryKeys(awaited, play, warn);
    if (isComputersTurn(shown)) {
      return [
        isAtRest(shown) ? bind(' ', 'watch', roll) : spare(bind(' ', 'next ball', roll)),
        bind('return', 'skip ahead', () => play.send({ type: 'SKIP' })),
      ];
    }
    return [
      bind(' ', 'roll', roll),
      !isFinished(shown) &&
        extra(bind('a', isAuto ? 'stop' : 'auto', () => play.send({ type: isAuto ? 'STOP' : 'AUTO' }))),
    ];
  }

  const keys = [...rollingKeys(), canUndo(shown) && bind('u', 'undo', () => play.send({ type: 'UNDO' }))];
  return <Game stage={{ session: shown, ahead: session, spins, picked, awaited, keys, play }} />;
}
