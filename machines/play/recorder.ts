import { type AnyActorRef, assertEvent, assign, setup } from 'xstate';
import type { Character } from '../characters/rules.ts';
import { asFileProblem } from '../file-problem.ts';
import { provided } from '../provided.ts';
import type { RosterEdit, Stored, Storing } from '../roster/edits.ts';
import type { TableAfterGame } from '../scores/top-scores.ts';
import {
  canFinish,
  charactersOf,
  type Draft,
  draftOf,
  type FinishedGame,
  finishedGameOf,
  type GameRecord,
  mustStore,
  needsSaving,
  replaceableBy,
  undoneEdits,
} from './record.ts';
import type { SavedGame, SaveFile } from './save.ts';
import type { Session } from './session.ts';

interface RecorderInput {
  readonly session: Session;
  readonly resumed?: SavedGame;
  /** For a game that a command has played already. It stands as it is, and its characters are stored. */
  readonly isPlayedOut?: boolean;
}

interface RecorderContext extends GameRecord {
  /** The actor that waits to hear that its move is saved. */
  readonly replyTo?: AnyActorRef;
  /** How many moves the game had when the latest storing began. More may come before it ends. */
  readonly storingAt: number;
}

export type RecorderEvent =
  | { type: 'RECORD'; session: Session; replyTo: AnyActorRef }
  | { type: 'STORE'; agreed: readonly Character[] }
  | { type: 'SHOWN' }
  | { type: 'LEAVE' };

const recorder = setup({
  types: {} as { context: RecorderContext; events: RecorderEvent; input: RecorderInput; output: GameRecord },
  actors: {
    writeSave: provided<SaveFile, { draft: Draft; file?: SaveFile }>(),
    storeCharacters: provided<Stored, Storing>(),
    takeBackEdits: provided<void, readonly RosterEdit[]>(),
    finishGame: provided<TableAfterGame | undefined, FinishedGame>(),
  },
  guards: {
    /** The app plays on past a bad file. A command provides a guard that stops there. */
    givesUp: () => false,
    hasUndoneEdits: ({ context }) => undoneEdits(context).length > 0,
    wantsToStore: ({ context }) => context.agreed !== undefined,
    needsSaving: ({ context }) => context.session.game.setupSchema !== undefined && needsSaving(context),
    owesReply: ({ context }) => context.replyTo !== undefined,
    canFinish: ({ context }) => canFinish(context),
    isLeft: ({ context }) => context.isLeft,
  },
  actions: {
    noteMove: assign(({ event }) => {
      assertEvent(event, 'RECORD');
      return { session: event.session, replyTo: event.replyTo, isShown: false };
    }),
    noteShown: assign(({ context }) => ({
      isShown: true,
      agreed: context.agreed ?? (!context.isShown && mustStore(context) ? [] : undefined),
    })),
    noteStore: assign(({ event }) => {
      assertEvent(event, 'STORE');
      return { agreed: event.agreed };
    }),
    beginStoring: assign({ storingAt: ({ context }) => context.session.log.length }),
    endStoring: assign({ agreed: undefined }),
    noteLeft: assign({ isLeft: true }),
    noteDraft: assign({ lastDraft: ({ context }) => draftOf(context) }),
    forgetUndone: assign(({ context }) => {
      const undone = undoneEdits(context);
      return { rosterEdits: context.rosterEdits.filter((edit) => !undone.includes(edit)) };
    }),
    reply: ({ context }) => context.replyTo?.send({ type: 'SAVED' }),
    forgetReply: assign({ replyTo: undefined }),
    // The app provides these. A command has nobody to tell.
    askToReplace: (_, _inTheWay: readonly Character[]) => {},
    reportRoster: () => {},
    reportFinish: () => {},
    reportClosed: () => {},
  },
});

/**
 * The one route from a game to the disk, for the app and the commands alike: its save, the roster, and the top
 * scores. An event only notes what has happened, and `idle` then starts whichever write is due.
 */
export const recorderMachine = recorder.createMachine({
  id: 'recorder',
  context: ({ input: { session, resumed, isPlayedOut = false } }) => {
    const rosterEdits = resumed?.save.rosterEdits ?? [];
    // Nothing is written until something happens, so a game that is opened and left at once leaves no trace.
    const lastDraft = { session, rosterEdits, over: false };
    const agreed = isPlayedOut && charactersOf(session).length > 0 ? [] : undefined;
    return {
      session,
      rosterEdits,
      lastDraft,
      agreed,
      file: resumed,
      storingAt: 0,
      isPlayedOut,
      isShown: false,
      isLeft: isPlayedOut,
    };
  },
  output: ({ context }) => context,
  on: {
    RECORD: { actions: 'noteMove' },
    SHOWN: { actions: 'noteShown' },
    STORE: { actions: 'noteStore' },
    LEAVE: { actions: ['noteShown', 'noteLeft'] },
  },
  initial: 'idle',
  states: {
    idle: {
      always: [
        { guard: 'givesUp', target: 'closed' },
        { guard: 'hasUndoneEdits', target: 'takingBack' },
        { guard: 'wantsToStore', target: 'storing' },
        { guard: 'needsSaving', target: 'saving' },
        { guard: 'owesReply', actions: ['reply', 'forgetReply'] },
        { guard: 'canFinish', target: 'finishing' },
        { guard: 'isLeft', target: 'closed' },
      ],
    },
    saving: {
      entry: 'noteDraft',
      invoke: {
        id: 'writeSave',
        src: 'writeSave',
        input: ({ context }) => ({ draft: draftOf(context), file: context.file }),
        onDone: {
          target: 'idle',
          actions: assign(({ event }) => ({ file: event.output, saveProblem: undefined })),
        },
        onError: {
          target: 'idle',
          actions: assign({ saveProblem: ({ event }) => asFileProblem(event.error) }),
        },
      },
    },
    storing: {
      entry: 'beginStoring',
      exit: ['endStoring', 'reportRoster'],
      invoke: {
        id: 'storeCharacters',
        src: 'storeCharacters',
        input: ({ context }) => ({
          characters: charactersOf(context.session),
          replaceable: replaceableBy(context),
        }),
        onDone: {
          target: 'idle',
          actions: [
            assign(({ context, event: { output } }) => ({
              rosterEdits: [
                ...context.rosterEdits,
                { moves: context.storingAt, stored: output.stored, replaced: output.replaced },
              ],
              rosterProblem: undefined,
            })),
            { type: 'askToReplace', params: ({ event }) => event.output.inTheWay },
          ],
        },
        onError: {
          target: 'idle',
          actions: assign({ rosterProblem: ({ event }) => asFileProblem(event.error) }),
        },
      },
    },
    takingBack: {
      exit: ['forgetUndone', 'reportRoster'],
      invoke: {
        id: 'takeBackEdits',
        src: 'takeBackEdits',
        input: ({ context }) => undoneEdits(context),
        onDone: 'idle',
        onError: {
          target: 'idle',
          actions: assign({ rosterProblem: ({ event }) => asFileProblem(event.error) }),
        },
      },
    },
    finishing: {
      invoke: {
        id: 'finishGame',
        src: 'finishGame',
        input: ({ context }) => finishedGameOf(context),
        onDone: { target: 'finished', actions: assign({ table: ({ event }) => event.output }) },
        onError: {
          target: 'finished',
          actions: assign({ finishProblem: ({ event }) => asFileProblem(event.error) }),
        },
      },
    },
    finished: { entry: 'reportFinish', always: { guard: 'isLeft', target: 'closed' } },
    closed: { type: 'final', entry: 'reportClosed' },
  },
});
