// Saved games as text, for the tests and the benchmark of the records.

/** The rolls of a classic innings of this many runs: sixes, then singles. */
export const inningsOf = (runs) =>
  [...Array(Math.floor(runs / 6)).fill(6), ...Array(runs % 6).fill(1), 'out', 'bowled'].join(',');

/** A finished game of real dice, unless `fields` says otherwise. Each `minute` makes it another game. */
export const saveOf = (minute, fields) =>
  JSON.stringify({
    version: 2,
    dice: 'real',
    seed: null,
    playedAt: new Date(Date.UTC(2026, 0, 1, 12, minute)).toISOString(),
    over: true,
    ...fields,
  });

/** `scores` is such as { Asha: 52, Ben: 7 }. */
export const cricketSave = (minute, scores, fields) =>
  saveOf(minute, {
    game: 'cricket',
    setup: { names: Object.keys(scores) },
    events: Object.values(scores).map(inningsOf).join(','),
    ...fields,
  });
