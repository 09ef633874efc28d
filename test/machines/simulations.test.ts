import { describe, expect, it } from 'vitest';
import { emptyCricketTally, listedRuns, simulateCricket } from '../../machines/cricket/simulation.ts';
import { createStream } from '../../machines/dice/stream.ts';
import { noEndings } from '../../machines/encounter/odds.ts';
import { simulateEncounters } from '../../machines/encounter/simulation.ts';
import { range, sum } from '../../machines/lists.ts';
import type { Kind } from '../../machines/play/games.ts';
import type { Plan } from '../../machines/play/session.ts';
import { cricketPlan, encounterPlan, playedOut, start } from './support/games.ts';

const seed = 5;
const games = 150;

/** Games played by the statechart, each taking up the stream where the last left it. */
function series<K extends Kind>(plan: Plan<K>) {
  let stream = createStream(seed);
  const ends = range(games).map(() => {
    const end = playedOut({ ...start(plan, 'virtual'), stream });
    stream = end.stream;
    return end.state;
  });
  return { ends, streamAfter: stream.getState() };
}

describe('a lean simulation', () => {
  it('plays the same games of cricket as the statechart', () => {
    const { ends, streamAfter } = series(cricketPlan);
    const scores = ends.map(({ context }) => context.innings.map(({ runs }) => runs));
    const [stream, tally] = [createStream(seed), emptyCricketTally()];
    simulateCricket(games, stream, tally);
    expect({ ...tally, innings: [...tally.innings] }).toEqual({
      draws: scores.filter(([first, second]) => first === second).length,
      totalRuns: sum(scores.flat()),
      innings: range(listedRuns + 1).map((runs) => scores.flat().filter((each) => each === runs).length),
    });
    expect(stream.getState()).toEqual(streamAfter);
  });

  it('gives the same tally in batches as in one run', () => {
    const [whole, batched, stream] = [emptyCricketTally(), emptyCricketTally(), createStream(seed)];
    simulateCricket(500, createStream(seed), whole);
    for (const batch of [1, 0, 199, 300]) simulateCricket(batch, stream, batched);
    expect(batched).toEqual(whole);
  });

  it.each([
    ['22/14', '10/11', false],
    ['3/2', '20/12', false],
    ['12/12', '13/30', false],
    ['12/12', '12/12', true],
  ])('ends %s against %s (sudden death: %s) as the statechart does', (first, second, suddenDeath) => {
    const plan = encounterPlan(first, second, suddenDeath);
    const { ends, streamAfter } = series(plan);
    const deaths = (side: 0 | 1) =>
      ends.filter(({ context }) => context.fighters[side].strength === 0).length;
    const [stream, tally] = [createStream(seed), noEndings()];
    simulateEncounters(plan.setup, games, stream, tally);
    expect(tally).toEqual({
      first: deaths(1),
      second: deaths(0),
      stalemate: ends.filter((end) => end.matches('stalemate')).length,
    });
    expect(stream.getState()).toEqual(streamAfter);
  });
});
