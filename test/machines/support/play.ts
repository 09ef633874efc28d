import { createActor, fromCallback, SimulatedClock } from 'xstate';
import { range } from '../../../machines/lists.ts';
import { type PlayEvent, playMachine } from '../../../machines/play/machine.ts';
import type { Session } from '../../../machines/play/session.ts';
import { movesIn as words } from './games.ts';

export const pace = 800;

/** Runs the play actor on a simulated clock, with a recorder that saves at once. */
export function play(session: Session, animated = false) {
  const clock = new SimulatedClock();
  const history: string[] = [];
  const recorder = createActor(
    fromCallback(({ receive }) =>
      receive((event) => {
        if (event.type !== 'RECORD') return;
        history.push(`stored ${words(event.session)}`);
        event.replyTo.send({ type: 'SAVED' });
      }),
    ),
  ).start();
  const actor = createActor(playMachine, {
    clock,
    input: { session, animated, recorder, paceMs: pace },
  }).start();
  let shown = session;
  actor.subscribe(({ context }) => {
    if (context.shown !== shown) history.push(`shown ${words(context.shown)}`);
    shown = context.shown;
  });
  return {
    history,
    shown: () => shown,
    state: () => actor.getSnapshot().value,
    send(...events: (PlayEvent | Exclude<PlayEvent['type'], 'ENTER' | 'PICK'>)[]) {
      for (const event of events) actor.send(typeof event === 'string' ? { type: event } : event);
    },
    tick: (milliseconds: number) => clock.increment(milliseconds),
    /** In small steps, since one jump would not run the timers that are set on the way. */
    wait(milliseconds: number) {
      for (const _ of range(milliseconds / 20)) clock.increment(20);
    },
  };
}
