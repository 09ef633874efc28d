/** These scores stood before the game began, and beating one is a big moment. */
export interface Bests {
  readonly topScore?: number;
  /** Personal bests are in the order of the game's sides. A new player's is `undefined`. */
  readonly personal: readonly (number | undefined)[];
}

export const noBests: Bests = { personal: [] };
