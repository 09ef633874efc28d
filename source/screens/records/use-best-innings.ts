import { useSelector } from '@xstate/react';
import { useCallback } from 'react';
import type { Game } from '../../../machines/play/game.ts';
import { bestInnings } from '../../../machines/records/book.ts';
import { useAppContext } from '../../app/hooks.ts';

/**
 * Gives a player's best innings before the open game, whose `shows` must list 'records'. They are read as a game
 * opens and not again during it. There is no answer for a new player, or while they are being read.
 */
export function useBestInnings({ kind }: Pick<Game, 'kind'>): (name: string) => number | undefined {
  const book = useSelector(useAppContext('records'), (now) =>
    now.matches('ready') ? now.context.book : undefined,
  );
  return useCallback((name) => book && bestInnings(book, kind, name), [book, kind]);
}
