import { useRef } from 'react';
import { parseSides } from '../../../machines/dice/numbered.ts';
import { inputErrorOf } from '../../../machines/input.ts';
import { useDialog } from '../../app/hooks.ts';
import { type Bindings, isDigit, spare } from '../../components/bindings.ts';
import type { GameView } from '../../screens/game/game-view.ts';

/** Typing a number of sides throws that die at once, so an Enter straight after it must not throw again. */
export function useTypedSides({ play, session }: GameView): Bindings {
  const { warn } = useDialog();
  const typed = useRef({ digits: '', rolls: 0 });
  const pending = () => (typed.current.rolls === session.log.length ? typed.current.digits : '');

  function throwTyped(digits: string): void {
    const error = inputErrorOf(() => play?.send({ type: 'PICK', die: parseSides(digits) }));
    if (error) warn(error);
    else play?.send({ type: 'ROLL' });
    typed.current = { digits: 'done', rolls: session.log.length + (error ? 0 : 1) };
  }
  function digit(name: string): void {
    const digits = pending() === '1' ? `1${name}` : name;
    if (digits === '1') typed.current = { digits, rolls: session.log.length };
    else throwTyped(digits);
  }
  function enter(): void {
    if (pending() === '1') throwTyped('1');
    else if (pending() === '') play?.send({ type: 'ROLL' });
    typed.current.digits = '';
  }
  return [
    spare({ keys: isDigit, shows: ['4 6 12', 'throw'], run: ({ name }) => digit(name) }),
    { keys: ['enter'], run: enter },
  ];
}
