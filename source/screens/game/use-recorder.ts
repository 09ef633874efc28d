import { useSelector } from '@xstate/react';
import { isStored } from '../../../machines/play/recording.ts';
import { useAppContext, useAppServices } from '../../app/hooks.ts';
import { shortPath } from '../../storage/paths.ts';
import type { GameView } from './game-view.ts';

/** Returns the actor that saves this game, or `undefined` in a replay. */
export function useRecorder({ play }: GameView) {
  const recorders = useAppContext('recorders');
  return play && recorders.at(-1);
}

/** Stores a game's characters in the roster, and reports how that went. */
export function useStoring(view: GameView) {
  const { paths } = useAppServices();
  const recorder = useRecorder(view);
  const stored = useSelector(recorder, (now) => now !== undefined && isStored(now.context));
  const problem = useSelector(recorder, (now) => now?.context.rosterProblem?.message);
  const isStoring = useSelector(recorder, (now) => now?.matches({ roster: 'storing' }));
  return {
    isStored: stored,
    isStoring,
    problem,
    news: stored ? `Stored in ${shortPath(paths.characters.path)}` : '',
    store: () => recorder?.send({ type: 'STORE', mayReplace: [] }),
  };
}
