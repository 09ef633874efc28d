import { useState } from 'react';
import { parseSides } from '../../../machines/dice/numbered.ts';
import { inputErrorOf } from '../../../machines/input.ts';
import { useDialog } from '../../app/hooks.ts';
import { type Bindings, isDigit, lowestPriority } from '../../components/bindings.ts';
import { useField } from '../../components/use-field.ts';
import type { GameView } from '../../screens/game/game-view.ts';

/** The field throws a die as soon as its number of sides is typed. A 1 waits, because it may start 12. */
export function useTypedSides({ play, session }: GameView) {
  const { warn } = useDialog();
  const throws = session.log.length;
  // A typed number is remembered until the next throw, because people end it with an Enter that must not throw again.
  const [submitted, setSubmitted] = useState<{ throwsAfter: number }>();
  const [timesCleared, setTimesCleared] = useState(0);
  const { field, text, editing } = useField({
    isPlain: true,
    resetKey: `${throws} ${timesCleared}`,
    onChange(sides) {
      if (!['', '1'].includes(sides.normalize('NFKC'))) throwTyped(sides);
    },
  });

  function throwTyped(sides: string): void {
    const error = inputErrorOf(() => play?.send({ type: 'PICK', die: parseSides(sides.normalize('NFKC')) }));
    if (error) warn(error);
    else play?.send({ type: 'ROLL' });
    setSubmitted({ throwsAfter: throws + (error ? 0 : 1) });
    setTimesCleared(timesCleared + 1);
  }
  function enter(): void {
    if (text !== '') throwTyped(text);
    else if (submitted?.throwsAfter !== throws) play?.send({ type: 'ROLL' });
    setSubmitted(undefined);
  }
  const keys: Bindings = [
    lowestPriority({ ...editing, keys: isDigit, shows: ['4 6 12', 'throw'] }),
    { ...editing, keys: ['backspace'] },
    { keys: ['enter'], run: enter },
  ];
  return { field, keys };
}
