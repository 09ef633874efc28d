import { rollDie, type Stream } from '../dice/stream.ts';
import { appealDie, bowlDie, callsForAppeal, dismisses, runsFor } from './dice.ts';
import { winningSide } from './innings.ts';

/** The odds and the simulation both list innings up to this many runs. */
export const listedRuns = 200;

export interface CricketTally {
  draws: number;
  totalRuns: number;
  /** How many innings made 0, 1, … runs. */
  readonly innings: Float64Array;
}

export const emptyCricketTally = (): CricketTally => ({
  draws: 0,
  totalRuns: 0,
  innings: new Float64Array(listedRuns + 1),
});

function playInnings(stream: Stream, tally: CricketTally): number {
  let runs = 0;
  for (;;) {
    const { face } = rollDie(bowlDie, stream);
    if (!callsForAppeal(face)) runs += runsFor(face);
    else if (dismisses(rollDie(appealDie, stream).face)) break;
  }
  tally.totalRuns += runs;
  if (runs <= listedRuns) tally.innings[runs] = (tally.innings[runs] ?? 0) + 1;
  return runs;
}

/** Adds to the tally in place: an object for each ball would cost many times the game itself. */
export function simulateCricket(games: number, stream: Stream, tally: CricketTally): void {
  for (let game = 0; game < games; game++) {
    if (winningSide(playInnings(stream, tally), playInnings(stream, tally)) === undefined) tally.draws++;
  }
}
