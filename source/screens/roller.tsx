import { useRef } from 'react';
import type { Die, NumberRoll } from '../../machines/dice/die.ts';
import { d6, numberedDice, parseSides, reportThrow } from '../../machines/dice/numbered.ts';
import { inputErrorOf } from '../../machines/input.ts';
import { at, sum } from '../../machines/lists.ts';
import { dieOf, type Session } from '../../machines/play/session.ts';
import { useServices } from '../app/services.ts';
import { type Bindings, isDigit, spare } from '../components/bindings.ts';
import type { Sidebar } from '../components/frame.tsx';
import { centre, filled, padEnd, padStart } from '../drawing/columns.ts';
import { stack, wrap } from '../drawing/fit.ts';
import { entry, paint } from '../drawing/paint.ts';
import { counted, percent } from '../text/phrases.ts';
import { GameScreen } from './game/game-screen.tsx';
import { pickKeys } from './game/pick-keys.ts';
import type { Stage } from './game/stage.ts';

function tallySidebar({ state: { context } }: Session<'roller'>, { name, sides }: Die<NumberRoll>): Sidebar {
  const counts = sides.map(({ type, face }) => context.tally[type][face] ?? 0);
  const total = sum(counts);
  const expected = 1 / sides.length;
  const recent = context.recent.flatMap((roll) => (sides.includes(roll) ? roll.face : [])).join(' ');
  const heading = `${name}: ${counted(total, 'throw')}`;

  function row(count: number, index: number, width: number): string {
    const share = count / Math.max(1, total);
    const length = width - 13;
    const bar = padEnd(paint.accent(filled(count / Math.max(1, ...counts), length)), length);
    return `${padStart(`${index + 1}`, 2)} ${bar}${padStart(total > 0 ? percent(share) : '-', 5)}${paint.faint(padStart(percent(expected), 5))}`;
  }

  return {
    title: 'Histogram',
    draw: ({ width, height }) =>
      stack(height, [
        [
          paint.strong(heading),
          paint.faint(padStart('seen fair', width)),
          ...counts.map((count, index) => row(count, index, width)),
        ],
        [paint.faint('Recent, newest first'), ...wrap(recent, width).slice(0, 4)],
      ]),
    strip: () => [
      `${heading}, ${percent(expected, 1)} expected of each`,
      `Seen, from 1 up: ${counts.join(' ')}`,
    ],
  };
}

/** Typing a number of sides throws that die at once, so an Enter straight after it must not throw again. */
function useTypedSides({ play, session }: Stage<'roller'>): Bindings {
  const { warn } = useServices();
  const typed = useRef({ digits: '', rolls: 0 });
  const pending = () => (typed.current.rolls === session.log.length ? typed.current.digits : '');

  function throwTyped(digits: string): void {
    const text = inputErrorOf(() => play?.send({ type: 'PICK', die: parseSides(digits) }));
    if (text) warn(text);
    else play?.send({ type: 'ROLL' });
    typed.current = { digits: 'done', rolls: session.log.length + (text ? 0 : 1) };
  }
  function digit(key: string): void {
    const digits = pending() === '1' ? `1${key}` : key;
    if (digits === '1') typed.current = { digits, rolls: session.log.length };
    else throwTyped(digits);
  }
  function enter(): void {
    if (pending() === '1') throwTyped('1');
    else if (pending() === '') play?.send({ type: 'ROLL' });
    typed.current.digits = '';
  }
  return [spare({ keys: isDigit, shows: ['4 6 12', 'throw'], run: digit }), { keys: ['return'], run: enter }];
}

export function RollerGame({ stage }: { stage: Stage<'roller'> }) {
  const { session, ahead, picked } = stage;
  const inHand = numberedDice.find((die) => die === picked) ?? d6;
  const last = ahead.log.at(-1);
  const onTable = last ? dieOf(ahead, last) : inHand;
  const reports = session.state.context.recent.map((roll) =>
    reportThrow(dieOf(session, roll).sides.length, roll.face),
  );
  const choices = numberedDice.map((die) => entry(`${die.sides.length} sides`, die === inHand));
  return (
    <GameScreen
      stage={stage}
      title="Roll a die"
      sidebar={tallySidebar(session, inHand)}
      keys={[pickKeys(stage, numberedDice, inHand, 'die'), ...useTypedSides(stage)]}
      slots={[{ label: onTable.name, die: onTable, index: Math.max(0, ahead.log.length - 1) }]}
      blocks={(width) => [
        [
          centre(
            reports.length > 0 ? paint.strong(at(reports, 0)) : 'Pick a die, and throw it with Space.',
            width,
          ),
        ],
        [centre(choices.join('   '), width)],
      ]}
      chart={({ width, height }) =>
        reports.slice(1, Math.min(height, 12) + 1).map((line) => centre(paint.faint(line), width))
      }
      spoken={[`The ${inHand.sides.length} sided die is in hand.`]}
    />
  );
}
