import { assign } from 'xstate';
import { asFileProblem } from '../file-problem.ts';
import { at } from '../lists.ts';
import { recorder } from './recorder-setup.ts';
import { charactersOf, draftOf, finishedGameOf, storedSoFar, storeRequest } from './recording.ts';

/** The game's own file, and then the top scores. */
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

/** The roster is shared, and can be busy for seconds. It has a region of its own, so that moves are still saved. */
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
          // Replacing a character needs a yes, unless this game stored it in the first place.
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
          actions: [{ type: 'noteRosterProblem', params: ({ event }) => event }, 'dropRequest'],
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
          actions: { type: 'noteRosterProblem', params: ({ event }) => event },
        },
      },
    },
    closed: { type: 'final' },
  },
});

/**
 * The one route from a game to the disk, for the app and the commands alike. An event only notes what has
 * happened, and each `idle` then starts whichever write is due.
 */
export const recorderMachine = recorder.createMachine({
  id: 'recorder',
  context: ({ input: { session, resumed, isFromCommand = false } }) => {
    const rosterEdits = resumed?.save.rosterEdits ?? [];
    return {
      session,
      file: resumed,
      // Nothing is written until something happens, so a game that is opened and left at once leaves no trace.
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
