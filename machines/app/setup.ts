import { assertEvent, assign, setup } from 'xstate';
import { classroomMachine } from '../classroom/machine.ts';
import { workshopMachine } from '../classroom/workshop/machine.ts';
import type { SavedCups } from '../cup/saved.ts';
import { cupScreenMachine } from '../cup/screen.ts';
import { followingSeed } from '../dice/stream.ts';
import { range } from '../lists.ts';
import { playMachine } from '../play/machine.ts';
import { recorderMachine } from '../play/recorder.ts';
import { replayMachine } from '../play/replay.ts';
import type { GameToPlay, SavedGame } from '../play/save.ts';
import { withResult } from '../play/series.ts';
import { type Session, startSession } from '../play/session.ts';
import { provided } from '../provided.ts';
import { recordsMachine } from '../records/machine.ts';
import { recordsScreenMachine } from '../records/screen.ts';
import {
  type AppContext,
  type AppEvent,
  type AppInput,
  hasFocus,
  type OpenGame,
  required,
} from './context.ts';
import { dialogMachine } from './dialog.ts';
import { rosterMachine, savesMachine, scoresMachine, settingsMachine, unsavedMachine } from './files.ts';
import { flourishMachine } from './flourish.ts';
import { formMachine } from './form.ts';

function opened(session: Session, more?: Partial<OpenGame>) {
  const { game } = session;
  return {
    game,
    open: { session, series: [], isSolved: !game.solver, showsStatechart: false, ...more },
  };
}

const latestSession = ({ recorders }: AppContext) => required(recorders.at(-1)).getSnapshot().context.session;

/** XState never forgets a child's id, so the ids of closed recorders are reused to keep memory from growing. */
const freeRecorderId = ({ recorders }: AppContext) =>
  range(recorders.length + 1)
    .map((nth) => `recorder-${nth}`)
    .find((id) => !recorders.some((each) => each.id === id));

/** Each read of the top scores is also a chance to retry the scores that could not be written earlier. */
function readScores({ scores, unsaved }: AppContext): void {
  scores.send({ type: 'READ' });
  unsaved.send({ type: 'READ' });
}

export const app = setup({
  types: {} as {
    context: AppContext;
    events: AppEvent;
    input: AppInput;
    children: {
      classroom: 'classroom';
      workshop: 'workshop';
      cup: 'cup';
      form: 'form';
      play: 'play';
      flourish: 'flourish';
      replay: 'replay';
      recordsScreen: 'recordsScreen';
    };
  },
  actors: {
    dialog: dialogMachine,
    scores: scoresMachine,
    unsaved: unsavedMachine,
    roster: rosterMachine,
    saves: savesMachine,
    records: recordsMachine,
    recordsScreen: recordsScreenMachine,
    settings: settingsMachine,
    classroom: classroomMachine,
    workshop: workshopMachine,
    cup: cupScreenMachine,
    form: formMachine,
    play: playMachine,
    flourish: flourishMachine,
    replay: replayMachine,
    recorder: recorderMachine,
    solver: provided<void, Session>(),
    findUnfinished: provided<readonly SavedGame[]>(),
    readCups: provided<SavedCups>(),
    openSave: provided<GameToPlay, string>(),
    finishWriting: provided<void, AppContext>(),
  },
  // `patience` limits how long a busy file can delay quitting. The game's save keeps any unwritten scores.
  delays: { patience: 300, homeShown: 300, recordsShown: 500 },
  guards: {
    hasMenu: ({ context }) => context.game?.opensOn === 'menu',
    isFixture: ({ context }) => context.open?.session.fixture !== undefined,
    hasSetUp: ({ context }) => context.game?.opensOn === 'setUp',
  },
  actions: {
    chooseGame: assign(({ event }) => {
      assertEvent(event, ['OPEN', 'SET_UP']);
      return { game: event.game, answers: event.type === 'SET_UP' ? event.answers : {} };
    }),
    startAtOnce: assign(({ context: { game, seed } }) =>
      opened(startSession({ game: required(game), setup: undefined, dice: 'virtual' }, seed)),
    ),
    startGame: assign(({ context, event }) => {
      assertEvent(event, 'PLAY');
      return opened(startSession(event.plan, event.seed ?? context.seed));
    }),
    startRematch: assign(({ context, event }) => {
      assertEvent(event, 'REMATCH');
      const series = withResult(required(context.open).series, latestSession(context));
      return opened(startSession(event.plan, context.seed), { series });
    }),
    resumeGame: assign((_, { session, resumed }: GameToPlay) => opened(session, { resumed })),
    openReplay: assign(({ event }) => {
      assertEvent(event, 'REPLAY');
      return opened(event.session);
    }),
    rememberSetUp: ({ context, event }) => {
      assertEvent(event, 'PLAY');
      if (event.remember) context.settings.send({ type: 'CHANGE', change: event.remember });
    },
    startRecorder: assign(({ context, spawn }) => {
      const { session, resumed } = required(context.open);
      const recorder = spawn('recorder', { id: freeRecorderId(context), input: { session, resumed } });
      return { recorders: [...context.recorders, recorder] };
    }),
    noteSeen: ({ context }) => {
      const session = latestSession(context);
      const note = session.game.seenIn?.(session);
      if (note) context.settings.send({ type: 'CHANGE', change: { seen: [note] } });
    },
    leaveRecorder: ({ context }) => context.recorders.at(-1)?.send({ type: 'LEAVE' }),
    /** When the players leave a game, the app remembers it and moves on from any seed that it used. */
    noteGameLeft: assign(({ context }) => {
      const { seed, lastPlayed } = context;
      const session = latestSession(context);
      return {
        seed: session.seed === seed && session.log.length > 0 ? followingSeed(seed) : seed,
        lastPlayed: { ...lastPlayed, [session.game.kind]: session },
      };
    }),
    forgetRecorder: assign(({ context, event }) => {
      assertEvent(event, 'RECORDER_CLOSED');
      return { recorders: context.recorders.filter(({ id }) => id !== event.id) };
    }),
    noteSolved: assign({ open: ({ context }) => ({ ...required(context.open), isSolved: true }) }),
    toggleStatechart: assign(({ context }) => {
      const open = required(context.open);
      return { open: { ...open, showsStatechart: !open.showsStatechart } };
    }),
    noteCover: assign({ isCovered: ({ event }) => event.type === 'COVERED' }),
    /** Automatic play must pause while the game cannot be seen, so the child actors are told of the focus. */
    shareFocus: ({ context, self }) => {
      const { play, replay } = self.getSnapshot().children;
      (play ?? replay)?.send({ type: hasFocus(context) ? 'UNPAUSE' : 'PAUSE' });
    },
    readScores: ({ context }) => readScores(context),
    moveSeedOn: assign({ seed: ({ context }) => followingSeed(context.seed) }),
    refreshCup: ({ self }) => self.getSnapshot().children.cup?.send({ type: 'READ' }),
    readRoster: ({ context }) => context.roster.send({ type: 'READ' }),
    readSaves: ({ context }) => context.saves.send({ type: 'READ' }),
    readRecords: ({ context }) => context.records.send({ type: 'READ' }),
    checkRecords: ({ context }) => context.records.send({ type: 'CHECK' }),
    readSettings: ({ context }) => context.settings.send({ type: 'READ' }),
    readGameFiles: ({ context }) => {
      for (const file of context.game?.shows ?? []) {
        if (file === 'scores') readScores(context);
        else context[file].send({ type: 'READ' });
      }
    },
  },
});
