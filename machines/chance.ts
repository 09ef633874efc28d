/** Rounding must not turn an outcome that is still in doubt into a chance of exactly 0 or 1. */
export const clampToUncertain = (chance: number) =>
  Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON);

/** A chance of exactly 0 is a sum of zeros and not a rounding error, so it is left as it is. */
export const clampUnlessZero = (chance: number) => (chance === 0 ? 0 : clampToUncertain(chance));

/** Choices whose chances differ by less than this are equally good, since the difference is only rounding. */
export const tieTolerance = 1e-12;

/** The standard error is how far a share seen over `games` games typically strays from its true chance. */
export const standardError = (chance: number, games: number) => Math.sqrt((chance * (1 - chance)) / games);
