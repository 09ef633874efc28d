import { describe, expect, it } from 'vitest';
import { championOf, decidedIn, finalOf, queueOf, stillIn } from '../../../machines/cup/cup.ts';
import { firstRound, leaguePairs, lotOf } from '../../../machines/cup/draw.ts';
import { battingOrder, startFixture } from '../../../machines/cup/games.ts';
import { cupMachine } from '../../../machines/cup/machine.ts';
import { tableOf } from '../../../machines/cup/table.ts';
import { range } from '../../../machines/lists.ts';
import { isComputersTurn, isFinished, rollUntil } from '../../../machines/play/session.ts';
import { playWords } from '../../../machines/play/words.ts';
import { testStatechart } from '../support/statechart.ts';
import { cupOf, namesIn, planOf } from './support.ts';

describe('the cup', () => {
  const undecided =
    (count: number) =>
    ({ to }) =>
      expect(queueOf(to.context).length).toBeGreaterThanOrEqual(count);
  testStatechart(cupMachine, {
    inputs: [planOf('league', 3), planOf('knockout', 4)],
    events: [
      ...range(4, 1).map((number) => ({ type: 'RESULT', number, replay: 0, runs: [2, 1] })),
      { type: 'FORFEIT', number: 2, name: 'A' },
      { type: 'FORFEIT', number: 3, name: 'A' },
      { type: 'PUT_OFF', name: 'A' },
      { type: 'LIFT' },
      { type: 'DRAW' },
    ],
    bound: ({ context }) => context.fixtures.map(({ isDecided }) => isDecided),
    states: {
      draw: ({ to }) => expect(to.context.log).toEqual([]),
      'playing.league': undecided(1),
      'playing.knockout': undecided(1),
      'playing.final': ({ to }) => expect(queueOf(to.context)).toEqual([finalOf(to.context)]),
      won: ({ to }) => expect(championOf(to.context)).toBeDefined(),
      lifted: ({ from }) => expect(from.value).toBe('won'),
    },
  });
});

describe('a league', () => {
  it.each(range(6, 3))('of %d pairs everyone once, and shares out the waiting and the batting', (count) => {
    const plan = planOf('league', count);
    const pairs = leaguePairs(plan);
    expect(new Set(pairs.map((players) => namesIn({ players }).sort().join())).size).toBe(pairs.length);
    expect(pairs).toHaveLength((count * (count - 1)) / 2);
    for (const player of plan.players) {
      const turns = pairs.flatMap((pair, nth) => (pair.includes(player) ? nth : []));
      const waits = turns.slice(1).map((turn, nth) => turn - turns[nth] - 1);
      // No order can promise everyone a longer rest than this.
      expect(Math.min(...waits)).toBeGreaterThanOrEqual((count - 3) >> 1);
      expect(Math.max(turns[0], ...waits)).toBeLessThanOrEqual(count >> 1);
      expect(Math.abs(2 * pairs.filter(([first]) => first === player).length - turns.length)).toBeLessThan(2);
    }
  });

  function tableAfter(count: number, ...results: string[]) {
    const { enter, now } = cupOf(planOf('league', count));
    enter(...results);
    return tableOf(now().plan, now().fixtures).map(({ player, points, splitBy }) =>
      `${player.name} ${points} ${splitBy ?? ''}`.trim(),
    );
  }

  it('gives 2 points for a win and 1 for a tie, and splits level players by run difference', () => {
    expect(tableAfter(3, 'A 5 B 5', 'A 3 C 2', 'B 9 C 2')).toEqual(['B 3', 'A 3 runDifference', 'C 0']);
  });

  it('then by their own game', () => {
    const table = tableAfter(4, 'B 2 A 1', 'A 3 C 1', 'A 2 D 1', 'B 3 C 1', 'D 2 B 1', 'C 9 D 1');
    expect(table).toEqual(['B 4', 'A 4 ownGame', 'C 2', 'D 2 runDifference']);
  });

  it('and then by lot, when three have beaten each other in a ring', () => {
    const [first, second, third] = lotOf(planOf('league', 3)).map(({ name }) => name);
    expect(tableAfter(3, 'A 2 B 1', 'B 2 C 1', 'C 2 A 1')).toEqual([
      `${first} 2`,
      `${second} 2 lot`,
      `${third} 2 lot`,
    ]);
    expect(new Set(range(20).map((seed) => lotOf(planOf('league', 3, { seed }))[0].name)).size).toBe(3);
  });

  it('ends with a final between the top two, whose tie is played again with the batting swapped', () => {
    const { enter, now, next } = cupOf(planOf('league', 3));
    enter('A 5 B 1', 'A 5 C 1', 'C 2 B 1', 'A 4 C 4');
    expect(namesIn({ players: battingOrder(next()) })).toEqual(['C', 'A']);
    enter('A 0 C 1');
    expect([championOf(now()).name, decidedIn(now()).length]).toEqual(['C', 4]);
  });
});

describe('a knockout', () => {
  it('of any size gives byes in the first round only, spread evenly, and takes one fixture for each loser', () => {
    for (const count of range(30, 3)) {
      const plan = planOf('knockout', count);
      const lines = firstRound(plan);
      for (let size = 2; size < lines.length; size *= 2) {
        const parts = range(lines.length / size).map(
          (nth) => lines.slice(nth * size, (nth + 1) * size).filter(Boolean).length,
        );
        expect(Math.max(...parts) - Math.min(...parts)).toBeLessThan(2);
        expect(parts).not.toContain(0);
      }
      const { now, next, finish } = cupOf(plan);
      while (next()) finish(next(), [1, 0]);
      expect([decidedIn(now()).length, stillIn(now())]).toEqual([count - 1, [championOf(now())]]);
    }
  });

  it('may give the bye to anyone', () => {
    expect(new Set(range(20).map((seed) => firstRound(planOf('knockout', 3, { seed }))[0].name)).size).toBe(
      3,
    );
  });

  it('plays a tie again at once, and never takes the same game twice', () => {
    const { chart, now, next, finish } = cupOf(planOf('knockout', 4));
    const second = queueOf(now())[1];
    finish(second, [3, 3]);
    expect(next().number).toBe(second.number);
    expect(chart.getSnapshot().can({ type: 'RESULT', number: second.number, replay: 0, runs: [3, 3] })).toBe(
      false,
    );
  });
});

describe('an absent player', () => {
  it('who is put off waits for every other fixture, until they play again', () => {
    const { chart, now, next, finish } = cupOf(planOf('league', 4));
    const [name] = namesIn(next());
    const hasThem = () => queueOf(now()).map((fixture) => namesIn(fixture).includes(name));
    chart.send({ type: 'PUT_OFF', name });
    expect(hasThem()).toEqual([false, false, false, true, true, true]);
    finish(queueOf(now())[3], [1, 0]);
    expect(hasThem().slice(0, 3)).toContain(true);
  });

  it('who forfeits gives the other player a win with no runs', () => {
    const { chart, now, next } = cupOf(planOf('league', 3));
    const [absent, other] = next().players;
    chart.send({ type: 'FORFEIT', number: next().number, name: absent.name });
    expect(tableOf(now().plan, now().fixtures)[0]).toMatchObject({
      player: other,
      points: 2,
      runDifference: 0,
    });
  });
});

describe("a fixture's game", () => {
  const gameOf = (plan, ...players) =>
    startFixture(planOf('league', 3, plan), { number: 2, games: [], players });
  const computer = { name: 'Robo', strategy: 'rookie' };

  it('gives the difference between two head starts', () => {
    const { state } = gameOf(
      { bowling: { overs: 2, wickets: 3 } },
      { name: 'A', headStart: 2 },
      { name: 'B', headStart: 7 },
    );
    expect(state.context.innings.map(({ runs }) => runs)).toEqual([0, 5]);
  });

  it('lets the computer roll its own innings among real dice, and keeps it out of the top scores', () => {
    const start = gameOf({ dice: 'real' }, { name: 'A' }, computer);
    const turn = playWords(start, start.seed, ['4', 'out', 'lbw']);
    expect([isComputersTurn(start), isComputersTurn(turn)]).toEqual([false, true]);
    const { game, state } = rollUntil(turn, isFinished);
    expect(game.topScores.offers(state)).toEqual([{ name: 'A', score: 4 }]);
  });

  it('is already played if it is between two computers', () => {
    expect(isFinished(gameOf({ dice: 'real' }, computer, { ...computer, name: 'Other' }))).toBe(true);
  });
});
