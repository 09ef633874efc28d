import { choose, isFinished, rollTurn } from '../play/session.ts';
import type { GauntletSession } from './game.ts';
import { bestOption } from './odds.ts';

export function playPerfectly(session: GauntletSession): GauntletSession {
  let now = session;
  while (!isFinished(now)) {
    const best = bestOption(now.state);
    now = best ? choose(now, best.choice) : rollTurn(now);
  }
  return now;
}
