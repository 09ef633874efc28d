import { type AnyActorRef, type AnyEventObject, assign, sendParent, setup } from 'xstate';
import { asFileProblem } from '../file-problem.ts';

/** If the user answers yes, `event` is sent to `actor`. */
export interface Confirmation {
  readonly text: string;
  readonly actor: AnyActorRef;
  readonly event: AnyEventObject;
}

/** A message responds to the last key press, and the next key press clears it. */
export interface Message {
  readonly text: string;
  readonly isGoodNews?: boolean;
}

interface DialogContext {
  readonly confirmation?: Confirmation;
  readonly message?: Message;
  /** A busy file's name is listed once for each actor that waits for it, so it stays until all are done. */
  readonly waitingFor: readonly string[];
}

type DialogEvent =
  | { type: 'HELP' | 'YES' | 'CLOSE' | 'KEY' }
  | { type: 'ASK'; confirmation: Confirmation }
  | { type: 'TELL'; message: Message }
  | { type: 'WAIT' | 'WAITED'; file: string };

/** The dialog shows what can appear over any screen: help, a question, a message or a notice of a busy file. */
export const dialogMachine = setup({
  types: {} as { context: DialogContext; events: DialogEvent },
  guards: { hasMessage: ({ context }) => context.message !== undefined },
  actions: {
    confirm: ({ context: { confirmation } }) => confirmation?.actor.send(confirmation.event),
    reportCovered: sendParent({ type: 'COVERED' }),
    reportUncovered: sendParent({ type: 'UNCOVERED' }),
  },
}).createMachine({
  id: 'dialog',
  context: { waitingFor: [] },
  on: {
    ASK: {
      target: '.asking',
      actions: [assign({ confirmation: ({ event }) => event.confirmation }), 'reportCovered'],
    },
    TELL: { actions: assign({ message: ({ event }) => event.message }) },
    KEY: { guard: 'hasMessage', actions: assign({ message: undefined }) },
    WAIT: { actions: assign({ waitingFor: ({ context, event }) => [...context.waitingFor, event.file] }) },
    WAITED: {
      actions: assign({
        waitingFor: ({ context: { waitingFor }, event }) =>
          waitingFor.toSpliced(waitingFor.indexOf(event.file), 1),
      }),
    },
  },
  initial: 'closed',
  states: {
    closed: { on: { HELP: { target: 'help', actions: 'reportCovered' } } },
    help: { on: { CLOSE: { target: 'closed', actions: 'reportUncovered' } } },
    asking: {
      on: {
        YES: { target: 'closed', actions: ['confirm', 'reportUncovered'] },
        CLOSE: { target: 'closed', actions: 'reportUncovered' },
      },
    },
  },
});

/** Any actor can use this action in an `onError`, to show a file problem as a message. */
export const tellProblem = ({ system, event }: Pick<AnyActorRef, 'system'> & { event: { error: unknown } }) =>
  system.get('dialog')?.send({ type: 'TELL', message: { text: asFileProblem(event.error).message } });
