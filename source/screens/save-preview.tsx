import { useMemo } from 'react';
import type { SavedGame } from '../../machines/play/save.ts';
import { Picture } from '../components/picture.tsx';
import { useSize } from '../components/size.ts';
import { wrap } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import { screensOf } from '../games/index.ts';
import { sessionOf } from '../storage/saves.ts';
import { inOneLine, narrateSince } from '../text/game-text.ts';

/** Shows as many of a game's last moves as fit, worded as in a replay. */
export function LastMoves({ saved }: { saved: SavedGame }) {
  const { width, height } = useSize();
  const lines = useMemo(() => {
    const session = sessionOf(saved);
    const { text } = screensOf(session.game);
    const skipped = Math.max(0, session.log.length - height);
    const moves = narrateSince(text, session, skipped).map((move) => wrap(inOneLine(move), width));
    while (moves.flat().length >= height) moves.shift();
    return moves.flat();
  }, [saved, width, height]);
  return lines.length > 0 && <Picture lines={[paint.strong('Last moves'), ...lines]} />;
}
