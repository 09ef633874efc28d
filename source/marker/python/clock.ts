// The time that Python sees is the same in each run, so that a date which a program prints is too.

const start = Date.UTC(2000, 0, 1);
const shortestTick = 1;
const longestTick = 250;

/** Every clock in Python reads one of these two globals, so it is only for the marker's own child process. */
export function installClock() {
  let elapsed = 0;
  let step = shortestTick;
  Date.now = () => start + elapsed;
  performance.now = () => elapsed;
  return {
    reset() {
      elapsed = 0;
      step = shortestTick;
    },
    wait(seconds: number) {
      elapsed += seconds * 1000;
      // A very short sleep is part of a loop that waits, which should still speed up.
      if (seconds * 1000 >= longestTick) step = shortestTick;
    },
    /** Moves on a little each time that it is read, and then faster, so that a loop that waits for a time soon ends. */
    tick() {
      elapsed += step;
      step = Math.min(4 * step, longestTick);
    },
  };
}
