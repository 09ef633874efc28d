/** Rounding must not turn an outcome that is still in doubt into a chance of exactly 0 or 1. */
export const clampToUncertain = (chance: number) =>
  Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON);

/** The standard error is how far a share seen over `games` games typically strays from its true chance. */
export const standardError = (chance: number, games: number) => Math.sqrt((chance * (1 - chance)) / games);
