import { queueOf } from '../../../machines/cup/cup.ts';
import { startCup } from '../../../machines/cup/machine.ts';
import { range } from '../../../machines/lists.ts';

/** The players are called A, B, C and so on. */
export const planOf = (format, count: number, more = {}) => ({
  format,
  players: range(count).map((nth) => ({ name: String.fromCharCode(65 + nth) + (nth > 25 ? nth : '') })),
  dice: 'virtual',
  seed: 7,
  ...more,
});

export const namesIn = ({ players }) => players.map(({ name }) => name);

export function cupOf(plan) {
  const chart = startCup(plan);
  const now = () => chart.getSnapshot().context;
  const next = () => queueOf(now())[0];
  const finish = ({ number, games }, runs) =>
    chart.send({ type: 'RESULT', number, replay: games.length, runs });
  /** Each result is written as "A 5 B 3". */
  function enter(...results: string[]) {
    for (const [one, runs, other, against] of results.map((each) => each.split(' '))) {
      const fixture = queueOf(now()).find((each) =>
        [one, other].every((name) => namesIn(each).includes(name)),
      );
      finish(
        fixture,
        namesIn(fixture).map((name) => Number(name === one ? runs : against)),
      );
    }
  }
  return { chart, now, next, finish, enter };
}
