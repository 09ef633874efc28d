import { rollDie, type Stream } from '../dice/stream.ts';
import { appealDie, bowlDie, callsForAppeal, dismisses, runsFor } from './dice.ts';
import { winningSide } from './innings.ts';

/** The odds and the simulation share this limit, so that their lists of innings can be compared. */
export const listedRuns = 200;

/** The item at index n of `innings` counts the innings that made n runs. */
export const emptyCricketTally = () => ({
  draws: 0,
  totalRuns: 0,
  innings: new Float64Array(listedRuns + 1),
});
type CricketTally = ReturnType<typeof emptyCricketTally>;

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

/** The tally is changed in place, since making an object for each ball would take longer than the game itself. */
export function simulateCricket(games: number, stream: Stream, tally: CricketTally): void {
  for (let game = 0; game < games; game++) {
    if (winningSide(playInnings(stream, tally), playInnings(stream, tally)) === undefined) tally.draws++;
  }
}
