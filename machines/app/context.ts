import type { ActorRefFrom } from 'xstate';
import type { SavedCup } from '../cup/saved.ts';
import type { Game } from '../play/game.ts';
import type { recorderMachine } from '../play/recorder.ts';
import type { SavedGame } from '../play/save.ts';
import type { Series } from '../play/series.ts';
import type { GamePlan, Session } from '../play/session.ts';
import type { recordsMachine } from '../records/machine.ts';
import type { Size } from '../size.ts';
import type { dialogMachine } from './dialog.ts';
import type { rosterMachine, savesMachine, scoresMachine, settingsMachine, unsavedMachine } from './files.ts';
import type { Answers } from './form.ts';
import type { Settings } from './settings.ts';

export const smallestWindow: Size = { width: 50, height: 16 };
export const isTooSmall = ({ width, height }: Size) =>
  width < smallestWindow.width || height < smallestWindow.height;

export type Recorder = ActorRefFrom<typeof recorderMachine>;

export interface AppInput {
  /** The next game that rolls virtual dice takes this seed, and the app then moves on to a new one. */
  readonly seed: number;
  readonly window: Size;
  /** These come from the command line and the terminal, and take priority over the stored settings. */
  readonly overrides: Partial<Settings>;
}

export interface OpenGame {
  /** This is the game as it was opened. The play actor holds the moves made since then. */
  readonly session: Session;
  readonly resumed?: SavedGame;
  /** The series counts the results of the rematches that led up to this game. */
  readonly series: Series;
  readonly isSolved: boolean;
  readonly showsStatechart: boolean;
}

export interface AppContext extends AppInput {
  readonly dialog: ActorRefFrom<typeof dialogMachine>;
  readonly scores: ActorRefFrom<typeof scoresMachine>;
  readonly unsaved: ActorRefFrom<typeof unsavedMachine>;
  readonly roster: ActorRefFrom<typeof rosterMachine>;
  readonly saves: ActorRefFrom<typeof savesMachine>;
  readonly records: ActorRefFrom<typeof recordsMachine>;
  readonly settings: ActorRefFrom<typeof settingsMachine>;
  /** The last recorder belongs to the open game. Earlier ones stay here until they have finished writing. */
  readonly recorders: readonly Recorder[];
  /** `game` is the game whose screens are open. Its menu chooses `page` and the first `answers`. */
  readonly game?: Game;
  readonly page?: string;
  readonly answers: Answers;
  readonly open?: OpenGame;
  /** The last game of each kind is kept until the app quits, so that another game can build on it. */
  readonly lastPlayed: Readonly<Record<string, Session>>;
  /** The newest comes first. Home offers to resume one, unless it belongs to a cup that has moved on without it. */
  readonly unfinished: readonly SavedGame[];
  /** Home names the holder of these cups, and offers to go on with the first if it is unfinished. */
  readonly cups: readonly SavedCup[];
  /** Practice questions have their own seed, so that asking them does not change what the next game rolls. */
  readonly practiceSeed?: number;
  readonly isCovered: boolean;
}

export type AppEvent =
  | {
      type:
        | 'BACK'
        | 'QUIT'
        | 'CUP'
        | 'SAVES'
        | 'RECORDS'
        | 'CLASSROOM'
        | 'WORKSHOP'
        | 'LEARN'
        | 'SETTINGS'
        | 'TOGGLE_STATECHART';
    }
  | { type: 'OPEN'; game: Game }
  | { type: 'SHOW'; page: string }
  | { type: 'SET_UP'; game: Game; answers: Answers }
  | { type: 'PLAY'; plan: GamePlan; seed?: number; remember?: Partial<Settings> }
  | { type: 'REMATCH'; plan: GamePlan }
  | { type: 'RESUME'; path: string }
  | { type: 'REPLAY'; session: Session }
  // The terminal and the child actors send the events below. Screens send those above.
  | { type: 'RESIZE'; window: Size }
  | { type: 'COVERED' | 'UNCOVERED' | 'GAME_FILED' | 'SEED_USED' }
  | { type: 'RECORDER_CLOSED'; id: string };

export const settingsIn = ({ settings, overrides }: AppContext): Settings => ({
  ...settings.getSnapshot().context.contents,
  ...overrides,
});

export const hasFocus = ({ isCovered, window }: AppContext) => !isCovered && !isTooSmall(window);

/** Some states are entered only once a part of the context is set, which the type checker cannot know. */
export function required<T>(part: T | undefined): T {
  if (part === undefined) throw new Error('the app entered a state without the context that it needs');
  return part;
}
