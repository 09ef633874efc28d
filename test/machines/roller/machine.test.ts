import { describe, expect, it } from 'vitest';
import { d4, d6, d12, numberedDice } from '../../../machines/dice/numbered.ts';
import { emptyHistory, toArray } from '../../../machines/history.ts';
import { at, range } from '../../../machines/lists.ts';
import { feed } from '../../../machines/play/session.ts';
import { rollerMachine } from '../../../machines/roller/machine.ts';
import { played, rollerPlan } from '../support/games.ts';
import { testStatechart } from '../support/statechart.ts';

describe('the roller', () => {
  testStatechart(rollerMachine, {
    inputs: [undefined],
    events: numberedDice.flatMap(({ sides }) => sides),
    bound: ({ context }) => context.throws.last?.type,
    states: {
      ready: ({ to }) =>
        expect(to.context).toEqual({ throws: emptyHistory, tally: { D4: {}, D6: {}, D12: {} } }),
      thrown: ({ from, event, to }) =>
        expect(toArray(to.context.throws)).toEqual([...toArray(from.context.throws), event]),
    },
  });

  it('counts the faces of each die apart', () => {
    const throws = [d4, d6, d6, d12].map(({ sides }) => at(sides, 2));
    const { tally } = [...throws, at(d6.sides, 5)].reduce((now, roll) => feed(now, roll), played(rollerPlan))
      .state.context;
    expect(tally).toEqual({ D4: { 3: 1 }, D6: { 3: 2, 6: 1 }, D12: { 3: 1 } });
  });

  it('lists its latest throws, and counts them all', () => {
    const throws = range(70).map((index) => at(d6.sides, index < 10 ? 0 : 1));
    const { throws: all, tally } = throws.reduce((now, roll) => feed(now, roll), played(rollerPlan)).state
      .context;
    expect(toArray(all, 60)).toEqual(throws.slice(10));
    expect(tally.D6).toEqual({ 1: 10, 2: 60 });
  });
});
