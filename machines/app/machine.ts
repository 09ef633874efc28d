import { assertEvent, assign, stopChild } from 'xstate';
import { type AppContext, required, settingsIn } from './context.ts';
import { tellProblem } from './dialog.ts';
import { paceMs } from './settings.ts';
import { app } from './setup.ts';

const paced = (context: AppContext) => ({
  session: required(context.open).session,
  paceMs: paceMs[settingsIn(context).pace],
});

const solver = {
  id: 'solver',
  src: 'solver',
  input: ({ context }: { context: AppContext }) => required(context.open).session,
  onDone: { actions: 'noteSolved' },
} as const;

/** Every game shares these states, and its definition says which of them it uses. */
const game = app.createStateConfig({
  initial: 'opening',
  on: { BACK: [{ guard: 'hasMenu', target: '.menu' }, { target: '#app.home' }] },
  states: {
    opening: {
      always: [
        { guard: 'hasMenu', target: 'menu' },
        { guard: 'hasSetUp', target: 'setUp' },
        { target: 'playing', actions: 'startAtOnce' },
      ],
    },
    menu: {
      entry: 'readGameFiles',
      on: {
        SHOW: { target: 'page', actions: assign({ page: ({ event }) => event.page }) },
        BACK: '#app.home',
      },
    },
    page: { entry: 'readGameFiles' },
    setUp: {
      entry: 'readGameFiles',
      invoke: {
        id: 'form',
        src: 'form',
        input: ({ context }) => context.answers,
        onDone: [{ guard: 'hasMenu', target: 'menu' }, { target: '#app.home' }],
      },
    },
    playing: {
      entry: ['readGameFiles', 'startRecorder', 'noteSeen'],
      exit: ['noteGameLeft', 'noteSeen', 'leaveRecorder'],
      invoke: [
        {
          id: 'flourish',
          systemId: 'flourish',
          src: 'flourish',
          input: ({ context }) => ({
            session: required(context.open).session,
            animated: settingsIn(context).animation,
            scores: context.scores,
            records: context.records,
          }),
        },
        {
          id: 'play',
          src: 'play',
          input: ({ context }) => ({
            ...paced(context),
            animated: settingsIn(context).animation,
            recorder: required(context.recorders.at(-1)),
          }),
        },
        solver,
      ],
      on: {
        BACK: { guard: 'isFixture', target: '#app.cup' },
        REMATCH: { target: 'playing', reenter: true, actions: 'startRematch' },
        TOGGLE_STATECHART: { actions: 'toggleStatechart' },
      },
    },
  },
});

/** This is the root of the actor system. Its current state decides which screen is open. */
export const appMachine = app.createMachine({
  id: 'app',
  context: ({ input, spawn }) => ({
    ...input,
    dialog: spawn('dialog', { systemId: 'dialog' }),
    scores: spawn('scores', { systemId: 'scores' }),
    unsaved: spawn('unsaved', { systemId: 'unsaved' }),
    roster: spawn('roster', { systemId: 'roster' }),
    saves: spawn('saves', { systemId: 'saves' }),
    records: spawn('records', { systemId: 'records' }),
    settings: spawn('settings', { systemId: 'settings' }),
    recorders: [],
    unfinished: [],
    cups: [],
    answers: {},
    lastPlayed: {},
    isCovered: false,
  }),
  entry: 'readSettings',
  on: {
    SET_UP: { target: '.game.setUp', actions: 'chooseGame' },
    PLAY: { target: '.game.playing', actions: ['startGame', 'rememberSetUp'] },
    RESUME: '.resuming',
    QUIT: '.closing',
    RESIZE: { actions: [assign({ window: ({ event }) => event.window }), 'shareFocus'] },
    COVERED: { actions: ['noteCover', 'shareFocus'] },
    UNCOVERED: { actions: ['noteCover', 'shareFocus'] },
    GAME_FILED: { actions: 'readScores' },
    SEED_USED: { actions: 'moveSeedOn' },
    RECORDER_CLOSED: { actions: [stopChild(({ event }) => event.id), 'forgetRecorder'] },
  },
  initial: 'home',
  states: {
    home: {
      entry: ['readScores', 'readRoster'],
      invoke: [
        {
          id: 'findUnfinished',
          src: 'findUnfinished',
          onDone: { actions: assign({ unfinished: ({ event }) => event.output }) },
        },
        {
          id: 'readCups',
          src: 'readCups',
          onDone: { actions: assign({ cups: ({ event }) => event.output.cups }) },
        },
      ],
      // The streak comes from the records, which are read late so that no number of saves delays the first frame.
      after: { homeShown: { actions: 'readRecords' } },
      on: {
        OPEN: { target: 'game', actions: 'chooseGame' },
        CUP: 'cup',
        SAVES: 'saves',
        CLASSROOM: 'classroom',
        WORKSHOP: 'workshop',
        LEARN: 'workshop',
        RECORDS: 'records',
        SETTINGS: 'settings',
        // Home looks again for an unfinished game, since the one that it offered may just have been finished.
        GAME_FILED: { target: 'home', reenter: true },
      },
    },
    game,
    cup: {
      // The set-up offers the names in the records.
      entry: 'readRecords',
      invoke: {
        id: 'cup',
        src: 'cup',
        input: ({ context, event }) => ({
          id: event.type === 'BACK' ? context.open?.session.fixture?.cup : undefined,
          animated: settingsIn(context).animation,
        }),
        onDone: [
          {
            guard: ({ event }) => event.output.game !== undefined,
            target: 'game.playing',
            actions: { type: 'resumeGame', params: ({ event }) => required(event.output.game) },
          },
          { target: 'home' },
        ],
      },
      // A result with real dice is final only once the game is left, so it may be saved after the cup has been read.
      on: { GAME_FILED: { actions: ['readScores', 'refreshCup'] } },
    },
    saves: {
      entry: 'readSaves',
      on: {
        REPLAY: { target: 'replaying', actions: 'openReplay' },
        GAME_FILED: { actions: ['readScores', 'readSaves'] },
        BACK: 'home',
      },
    },
    // The save is read again, since another copy of the app may have played on since it was listed.
    resuming: {
      invoke: {
        id: 'openSave',
        src: 'openSave',
        input({ event }) {
          assertEvent(event, 'RESUME');
          return event.path;
        },
        onDone: {
          target: 'game.playing',
          actions: { type: 'resumeGame', params: ({ event }) => event.output },
        },
        onError: { target: 'saves', actions: tellProblem },
      },
    },
    replaying: {
      entry: 'readGameFiles',
      invoke: [{ id: 'replay', src: 'replay', input: ({ context }) => paced(context) }, solver],
      on: { TOGGLE_STATECHART: { actions: 'toggleStatechart' }, BACK: 'saves' },
    },
    classroom: {
      invoke: {
        id: 'classroom',
        src: 'classroom',
        input: ({ context }) => context.practiceSeed ?? context.seed,
        onDone: { target: 'home', actions: assign({ practiceSeed: ({ event }) => event.output }) },
      },
    },
    workshop: {
      invoke: {
        id: 'workshop',
        src: 'workshop',
        // `pavilion learn` opens the Workshop for a lesson, so pupils cannot leave it for the games.
        input: ({ event }) => ({ canLeave: event.type !== 'LEARN' }),
        onDone: 'home',
      },
    },
    records: {
      entry: 'readRecords',
      invoke: { id: 'recordsScreen', src: 'recordsScreen' },
      // Checking every save for changes would delay the screen, so the check starts once the screen is shown.
      after: { recordsShown: { actions: 'checkRecords' } },
      on: { GAME_FILED: { actions: ['readScores', 'readRecords'] }, BACK: 'home' },
    },
    settings: { on: { BACK: 'home' } },
    closing: {
      entry: 'readScores',
      invoke: {
        id: 'finishWriting',
        src: 'finishWriting',
        input: ({ context }) => context,
        onDone: 'closed',
      },
      after: { patience: 'closed' },
    },
    closed: { type: 'final' },
  },
});
