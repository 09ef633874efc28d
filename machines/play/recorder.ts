import { assign } from 'xstate';
import { asFileProblem } from '../file-problem.ts';
import { at } from '../lists.ts';
import { recorder } from './recorder-setup.ts';
import { charactersOf, draftOf, finishedGameOf, storedSoFar, storeRequest } from './recording.ts';

/** This region writes the game's own save, and then the top scores. */
const save = recorder.createStateConfig({
  initial: 'idle',
  states: {
    idle: {
      always: [
        { guard: 'givesUp', target: 'closed' },
        { guard: 'needsSaving', target: 'saving' },
        { guard: 'owesReply', actions: ['reply', 'forgetReply'] },
        { guard: 'canFinish', target: 'finishing' },
        { guard: 'isWrappingUp', target: 'closed' },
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
    finished: { entry: 'reportFinish', always: { guard: 'isWrappingUp', target: 'closed' } },
    closed: { type: 'final', entry: 'reportClosed' },
  },
});

/** The shared roster can be busy for seconds. It has its own region, so that moves are still saved meanwhile. */
const roster = recorder.createStateConfig({
  initial: 'idle',
  states: {
    idle: {
      always: [
        { guard: 'hasEditsToTakeBack', target: 'takingBack' },
        { guard: 'hasStoreRequest', target: 'storing' },
        { guard: 'isWrappingUp', target: 'closed' },
      ],
    },
    storing: {
      invoke: {
        id: 'storeCharacters',
        src: 'storeCharacters',
        input({ context }) {
          const { characters, mayReplace } = at(context.storeRequests, 0);
          // The player must confirm replacing a character, unless this same game stored it.
          return { characters, replaceable: [...storedSoFar(context), ...mayReplace] };
        },
        onDone: {
          target: 'idle',
          actions: [
            { type: 'noteStored', params: ({ event }) => event.output },
            { type: 'askToReplace', params: ({ event }) => event.output.needConfirming },
            'dropRequest',
            'noteUndone',
            'reportRoster',
          ],
        },
        onError: {
          target: 'idle',
          actions: [assign({ rosterProblem: ({ event }) => asFileProblem(event.error) }), 'dropRequest'],
        },
      },
    },
    takingBack: {
      entry: 'beginTakingBack',
      exit: 'endTakingBack',
      invoke: {
        id: 'takeBackEdits',
        src: 'takeBackEdits',
        input: ({ context }) => context.editsToTakeBack,
        onDone: { target: 'idle', actions: ['noteTakenBack', 'reportRoster'] },
        onError: {
          target: 'idle',
          actions: assign({ rosterProblem: ({ event }) => asFileProblem(event.error) }),
        },
      },
    },
    closed: { type: 'final' },
  },
});

/**
 * The recorder is the only route from a game to the disk, for the app and the commands alike. An event only notes what
 * has happened, and each region's `idle` state then starts whichever write is due.
 */
export const recorderMachine = recorder.createMachine({
  id: 'recorder',
  context: ({ input: { session, resumed, isFromCommand = false } }) => {
    const rosterEdits = resumed?.save.rosterEdits ?? [];
    return {
      session,
      file: resumed,
      // The starting state counts as written, so that opening a game and leaving at once creates no save.
      lastDraft: { session, rosterEdits, over: false },
      isShown: isFromCommand,
      isLeft: isFromCommand,
      isFromCommand,
      rosterEdits,
      storeRequests: isFromCommand && charactersOf(session).length > 0 ? [storeRequest(session)] : [],
      editsToTakeBack: [],
      takingBack: [],
    };
  },
  output: ({ context }) => context,
  on: {
    RECORD: { actions: ['noteMove', 'noteUndone'] },
    SHOWN: { actions: 'noteShown' },
    STORE: { actions: 'noteRequest' },
    LEAVE: { actions: ['noteShown', 'noteUndone', 'noteLeft'] },
  },
  type: 'parallel',
  states: { save, roster },
});
