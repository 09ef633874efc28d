import type { ComponentType, ReactNode } from 'react';
import type { ActorRefFrom, AnyMachineSnapshot } from 'xstate';
import type { Die } from '../../../machines/dice/die.ts';
import type { playMachine } from '../../../machines/play/machine.ts';
import type { SavedGame } from '../../../machines/play/save.ts';
import type { Session } from '../../../machines/play/session.ts';
import type { RecordBook } from '../../../machines/records/book.ts';
import type { Bindings } from '../../components/bindings.ts';
import type { GameText } from '../../text/game-text.ts';
import type { SetUpProps } from '../form/form.tsx';
import type { SetUpForm } from '../form/set-up-form.ts';
import type { Destination, GameMenuProps } from '../menu-screen.tsx';
import type { FaceEntry } from './use-face-entry.ts';

export type PlayActor = ActorRefFrom<typeof playMachine>;

/** A game's screen draws only from this view. Play and replay each make one, so both show the same panels. */
export interface GameView<Setup = unknown, State extends AnyMachineSnapshot = AnyMachineSnapshot> {
  readonly text: GameText<Setup, State>;
  readonly help: readonly string[];
  /** This is the game up to the last roll that has landed. */
  readonly session: Session<Setup, State>;
  /** This also has the rolls that are still tumbling. Only the dice may use it, or the result would show early. */
  readonly pending: Session<Setup, State>;
  readonly spins: number;
  readonly picked?: Die;
  /** A view has this while the player is being asked for the face of a real die. */
  readonly entry?: FaceEntry;
  /** Whether the game's odds are ready, so that asking for them costs no time. */
  readonly isSolved: boolean;
  /** These bindings roll the dice, or step through a replay. */
  readonly keys: Bindings;
  /** During a break, this is the key that was pressed last, which may still be held down. */
  readonly heldKey?: string;
  /** A replay has no play actor. */
  readonly play?: PlayActor;
}

/** Home knows this much of the games played. The book is `undefined` until it has been read, after the first frame. */
export interface PlayedSoFar {
  readonly unfinished: readonly SavedGame[];
  readonly book?: RecordBook;
}

interface HomeEntry {
  readonly key: string;
  readonly origin: 'exam' | 'ours';
  /** A game with a daily challenge has a second entry, whose label says how that stands. */
  daily?(played: PlayedSoFar): Destination;
}

/** Shared screens know a game only through this description. */
export interface GameScreens<Setup = unknown, State extends AnyMachineSnapshot = AnyMachineSnapshot> {
  readonly text: GameText<Setup, State>;
  readonly home: HomeEntry;
  /** Home shows `about` for the game's entry, and a tall Home shows `help` beside it. */
  readonly about: string;
  readonly help: readonly string[];
  readonly Menu?: ComponentType<GameMenuProps>;
  /** The game's menu opens these screens with `SHOW`. */
  readonly pages?: Readonly<Record<string, ComponentType>>;
  readonly setUp?: { readonly form: SetUpForm; readonly Screen: ComponentType<SetUpProps> };
  Screen(props: { view: GameView<Setup, State> }): ReactNode;
}

/** A slot is a place on the table for one die. */
export interface Slot {
  readonly label: string;
  readonly die: Die;
  /** This is the position that the die's roll has, or will have, in the log. */
  readonly index: number;
  /** A die shows plain numbers unless it has `pips`. `toneOf` colours a face as good or bad news. */
  readonly pips?: boolean;
  toneOf?(face: string | number): 'plain' | 'accent' | 'alarm';
}

/** Returns the log position of the latest pair of rolls, in a game whose turns are always two rolls. */
export const latestPair = ({ log }: Session) => Math.max(0, 2 * Math.ceil(log.length / 2) - 2);
