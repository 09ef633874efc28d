import { describe, expect } from 'vitest';
import { d6 } from '../../../machines/dice/numbered.ts';
import { gauntletMachine } from '../../../machines/gauntlet/machine.ts';
import { choices } from '../../../machines/gauntlet/moves.ts';
import { testStatechart } from '../support/statechart.ts';
import { roadOf } from './support.ts';

const isBehind = ({ dice: [mine, theirs] }) => mine < theirs;

describe('the Gauntlet statechart', () => {
  testStatechart(gauntletMachine, {
    inputs: [{ name: 'Asha', road: roadOf('2/2 2/2 2/2', '1/10', '1/10') }],
    events: [...choices, d6.sides[0], d6.sides[5]],
    bound: ({ context: { purse, wins, fight } }) => [
      purse,
      wins.length,
      fight && [fight.dice, fight.strengths, Math.min(fight.round, 2)],
    ],
    states: {
      recruiting: ({ to }) => expect(to.context.recruit).toBeUndefined(),
      atGate: ({ event }) => expect(['KEEP', 'WALK_ON']).toContain(event.type),
      'fighting.firstDie': ({ to }) => {
        expect(to.context.fight.dice).toEqual([undefined, undefined]);
        expect(Math.min(...to.context.fight.strengths)).toBeGreaterThan(0);
      },
      'fighting.lastDie': ({ to }) => expect(to.context.fight.dice.filter(Boolean)).toHaveLength(1),
      'fighting.landed': ({ to: { context } }) => {
        const { dice, round } = context.fight;
        expect(context.purse).toBe(2);
        expect(dice[0] === dice[1] || (isBehind(context.fight) && round === 1)).toBe(true);
      },
      'fighting.inPeril': ({ to }) => {
        expect([isBehind(to.context.fight), to.context.purse, to.hasTag('deadly')]).toEqual([true, 2, true]);
        expect(to.context.fight.round).toBeGreaterThan(1);
      },
      'fighting.doomed': ({ to }) =>
        expect([isBehind(to.context.fight), to.context.purse, to.hasTag('deadly')]).toEqual([true, 0, true]),
      gateWon: ({ from, to }) => expect([from.context.wins.length, to.context.wins.length]).toEqual([0, 1]),
      fallen: ({ from, event, to }) =>
        expect([from.hasTag('deadly'), event.type, to.context.fight.strengths[0]]).toEqual([
          true,
          'STAND',
          0,
        ]),
      through: ({ to }) => expect(to.context.wins).toHaveLength(2),
    },
  });
});
