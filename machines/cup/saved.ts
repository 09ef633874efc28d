import type { FileProblem } from '../file-problem.ts';
import type { CupGame } from '../play/session.ts';
import type { CupState } from './machine.ts';

export interface SavedCup {
  /** The id names the cup's file, and starts the names of its games' files. */
  readonly id: string;
  /** This is when the cup was begun, or when its last fixture was settled or put off. */
  readonly playedAt: string;
  readonly state: CupState;
  /** These are the numbers of the fixtures whose game has been begun and left. */
  readonly begun: readonly number[];
}

export interface SavedCups {
  /** The cup that was played last comes first. */
  readonly cups: readonly SavedCup[];
  readonly problems: readonly FileProblem[];
}

export const noCups: SavedCups = { cups: [], problems: [] };

/** A game that was begun and left is no longer wanted once its cup has moved on, as it does after a forfeit. */
export function isSuperseded({ cup, number, replay }: CupGame, cups: readonly SavedCup[]): boolean {
  const fixture = cups
    .find(({ id }) => id === cup)
    ?.state.context.fixtures.find((each) => each.number === number);
  return fixture !== undefined && (fixture.isDecided || fixture.games.length > replay);
}
