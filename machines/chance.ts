/** Keeps rounding from turning what may or may not happen into exactly 0 or 1. */
export const clampToUncertain = (chance: number) =>
  Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON);

/** How far a share seen over `games` games typically strays from its true chance. */
export const standardError = (chance: number, games: number) => Math.sqrt((chance * (1 - chance)) / games);
