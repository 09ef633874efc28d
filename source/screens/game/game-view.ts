import type { ComponentType, ReactNode } from 'react';
import type { ActorRefFrom, AnyMachineSnapshot } from 'xstate';
import type { Die } from '../../../machines/dice/die.ts';
import type { playMachine } from '../../../machines/play/machine.ts';
import type { Series } from '../../../machines/play/series.ts';
import type { Session } from '../../../machines/play/session.ts';
import type { Bindings } from '../../components/bindings.ts';
import type { GameText } from '../../text/game-text.ts';
import type { SetUpProps } from '../form/form.tsx';
import type { SetUpForm } from '../form/set-up-form.ts';

export type PlayActor = ActorRefFrom<typeof playMachine>;

/** All that a game's screen draws from. Play and replay each make one, so both show the same panels. */
export interface GameView<Setup = unknown, State extends AnyMachineSnapshot = AnyMachineSnapshot> {
  /** The game as the player may know it. */
  readonly session: Session<Setup, State>;
  /** The same, with any rolls that are still tumbling. Only the dice may draw from it. */
  readonly pending: Session<Setup, State>;
  readonly spins: number;
  readonly picked?: Die;
  /** The real die whose face is awaited. */
  readonly awaited?: Die;
  /** Whether the game's odds are ready, so that asking for them costs no time. */
  readonly isSolved: boolean;
  /** The rematches so far, with this game if it has a result. */
  readonly series: Series;
  /** The keys that roll or step. */
  readonly keys: Bindings;
  /** A view has one of these two: the actor that plays, or the length of the log that is replayed. */
  readonly play?: PlayActor;
  readonly replayLength?: number;
}

/** All that a game shows in the app. A part that it lacks is written as `undefined`. */
export interface GameScreens<Setup = unknown, State extends AnyMachineSnapshot = AnyMachineSnapshot> {
  readonly text: GameText<Setup, State>;
  /** A line for Home, and the rules that a tall Home shows beside it. */
  readonly about: string;
  readonly help: readonly string[];
  readonly Menu: ComponentType | undefined;
  /** The other screens that its menu opens with `SHOW`. */
  readonly pages: Readonly<Record<string, ComponentType>>;
  readonly setUp: { readonly form: SetUpForm; readonly Screen: ComponentType<SetUpProps> } | undefined;
  Screen(props: { view: GameView<Setup, State> }): ReactNode;
}

/** A place on the table for one die. */
export interface Slot {
  readonly label: string;
  readonly die: Die;
  /** Where its roll stands in the log, or will. */
  readonly index: number;
  /** Whether this die shows pips, and whether a face is good or bad news. By default it has plain numbers. */
  readonly pips?: boolean;
  toneOf?(face: string | number): 'plain' | 'good' | 'bad';
}

/** For games whose turns are always two rolls: where the latest pair starts in the log. */
export const latestPair = ({ log }: Session) => Math.max(0, 2 * Math.ceil(log.length / 2) - 2);
