import type { ActorRefFrom } from 'xstate';
import type { Die } from '../../../machines/dice/die.ts';
import type { Kind } from '../../../machines/play/games.ts';
import type { playMachine } from '../../../machines/play/machine.ts';
import { isGame, type Session } from '../../../machines/play/session.ts';
import type { Bindings } from '../../components/bindings.ts';

export type Play = ActorRefFrom<typeof playMachine>;

/** All that a game's screen draws from. Play and replay each make one, so both show the same panels. */
export interface Stage<K extends Kind = Kind> {
  /** The game as the player may know it. */
  readonly session: Session<K>;
  /** The same with any rolls that are still tumbling. Only the dice may draw from it. */
  readonly ahead: Session<K>;
  readonly spins: number;
  readonly picked?: Die;
  /** The real die whose face is awaited. */
  readonly awaited?: Die;
  /** The keys that roll, enter a face, or step. */
  readonly keys: Bindings;
  /** A stage has one of these two: the actor that plays, or the whole game that is replayed. */
  readonly play?: Play;
  readonly replayed?: Session;
}

export const isStageOf = <K extends Kind>(stage: Stage, kind: K): stage is Stage<K> =>
  isGame(stage.session, kind);

/** A place on the table for one die. */
export interface Slot {
  readonly label: string;
  readonly die: Die;
  /** Where its roll stands in the log, or will. */
  readonly index: number;
}

/** For games whose turns are always two rolls: the places in the log of the latest pair. */
export const latestPair = ({ log }: Session) => Math.max(0, 2 * Math.ceil(log.length / 2) - 2);
