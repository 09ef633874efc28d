import { goOnKey } from '../../../machines/play/breaks.ts';
import { isFinished, rollsItself } from '../../../machines/play/session.ts';
import { type Bindings, bind, keyLabel } from '../../components/bindings.ts';
import type { GameView } from './game-view.ts';

/** Returns words such as "press Enter" while a break waits for that key and no other. */
export const breakPrompt = ({ session, heldKey }: GameView) =>
  heldKey !== undefined && rollsItself(session) ? `press ${keyLabel(goOnKey(heldKey))}` : '';

/** Returns the keys that play a game. At a break, the key that may still be held is not among them. */
export function playingKeys(view: GameView, gameKeys: Bindings, warn: (text: string) => void): Bindings {
  const { session, play, heldKey } = view;
  if (!play) return view.keys;
  if (heldKey === undefined) return [...view.keys, ...gameKeys];
  const key = goOnKey(heldKey);
  const goOn = bind(key, isFinished(session) ? 'play on' : 'next innings', () =>
    play.send({ type: 'GO_ON' }),
  );
  if (!rollsItself(session)) {
    const advice = `That key may still be held down. Press ${keyLabel(key)}, and then press it again.`;
    return [{ keys: [heldKey], run: () => warn(advice) }, { keys: [key], run: goOn.run }, ...gameKeys];
  }
  // A result's own keys, such as the rematch, play no move and so can stay.
  return [goOn, { keys: [heldKey] }, ...(isFinished(session) ? gameKeys : [])];
}
