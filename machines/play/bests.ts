/** The scores that stood before this game, for its players to beat. */
export interface Bests {
  /** The highest of the top scores. */
  readonly topScore?: number;
  /** Each side's own best, in the order of the game's sides. A newcomer has none. */
  readonly personal: readonly (number | undefined)[];
}

export const noBests: Bests = { personal: [] };
