import type { ActorRefFrom } from 'xstate';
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
  /** The seed of the next game. It is used up by the first game that rolls from it. */
  readonly seed: number;
  readonly window: Size;
  /** What the command line and the terminal have decided, whatever the settings say. */
  readonly overrides: Partial<Settings>;
}

/** The game that is being played or replayed. */
export interface OpenGame {
  /** As it stood when it was opened. */
  readonly session: Session;
  readonly resumed?: SavedGame;
  /** The rematches before it. */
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
  /** The open game's is the last. One that was left stays until its writing is done. */
  readonly recorders: readonly Recorder[];
  /** The game whose screens are open, and the page or the answers that its menu chose. */
  readonly game?: Game;
  readonly page?: string;
  readonly answers: Answers;
  readonly open?: OpenGame;
  /** The last game of each kind in this run, as it was left. */
  readonly lastPlayed: Readonly<Record<string, Session>>;
  /** The newest unfinished game, which Home offers to go on with. */
  readonly unfinished?: SavedGame;
  /** The seed of the next practice questions, once some have been asked. They leave the games' seed unused. */
  readonly practiceSeed?: number;
  readonly isCovered: boolean;
}

export type AppEvent =
  | { type: 'BACK' | 'QUIT' | 'SAVES' | 'RECORDS' | 'CLASSROOM' | 'SETTINGS' | 'TOGGLE_STATECHART' }
  | { type: 'OPEN'; game: Game }
  | { type: 'SHOW'; page: string }
  | { type: 'SET_UP'; game: Game; answers: Answers }
  | { type: 'PLAY'; plan: GamePlan; seed?: number; remember?: Partial<Settings> }
  | { type: 'REMATCH'; plan: GamePlan }
  | { type: 'RESUME'; path: string }
  | { type: 'REPLAY'; session: Session }
  // These come from the terminal and from child actors, and not from a screen.
  | { type: 'RESIZE'; window: Size }
  | { type: 'COVERED' | 'UNCOVERED' | 'GAME_FILED' }
  | { type: 'RECORDER_CLOSED'; id: string };

/** The settings that hold now. */
export const settingsIn = ({ settings, overrides }: AppContext): Settings => ({
  ...settings.getSnapshot().context.contents,
  ...overrides,
});

/** Whether the open screen can be seen and used. */
export const hasFocus = ({ isCovered, window }: AppContext) => !isCovered && !isTooSmall(window);

/** For a state that is entered only with this part of the context set. */
export function required<T>(part: T | undefined): T {
  if (part === undefined) throw new Error('the app entered a state without the context that it needs');
  return part;
}
