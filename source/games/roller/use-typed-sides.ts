import { useState } from 'react';
import { parseSides } from '../../../machines/dice/numbered.ts';
import { inputErrorOf } from '../../../machines/input.ts';
import { useDialog } from '../../app/hooks.ts';
import { type Bindings, isDigit, lowestPriority } from '../../components/bindings.ts';
import type { GameView } from '../../screens/game/game-view.ts';

/** A number of sides throws that die as soon as it is typed. A 1 waits, since it starts 12. */
export function useTypedSides({ play, session }: GameView): Bindings {
  const { warn } = useDialog();
  // What was typed counts only until a throw by any other key.
  const [typed, setTyped] = useState({ digits: '', atThrow: 0 });
  const digits = typed.atThrow === session.log.length ? typed.digits : '';

  function throwTyped(sides: string): void {
    const error = inputErrorOf(() => play?.send({ type: 'PICK', die: parseSides(sides) }));
    if (error) warn(error);
    else play?.send({ type: 'ROLL' });
    setTyped({ digits: sides, atThrow: session.log.length + (error ? 0 : 1) });
  }
  function typeDigit(digit: string): void {
    if (digits === '1') throwTyped(`1${digit}`);
    else if (digit === '1') setTyped({ digits: '1', atThrow: session.log.length });
    else throwTyped(digit);
  }
  // People end a number with Enter, which must not throw a second time.
  function enter(): void {
    if (digits === '1') throwTyped('1');
    if (digits === '') play?.send({ type: 'ROLL' });
    setTyped({ digits: '', atThrow: 0 });
  }
  return [
    lowestPriority({ keys: isDigit, shows: ['4 6 12', 'throw'], run: ({ name }) => typeDigit(name) }),
    { keys: ['enter'], run: enter },
  ];
}
