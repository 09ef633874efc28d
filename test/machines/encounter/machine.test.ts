import { describe, expect } from 'vitest';
import { d6 } from '../../../machines/dice/numbered.ts';
import { encounterMachine } from '../../../machines/encounter/machine.ts';
import { toArray } from '../../../machines/history.ts';
import { encounterPlan } from '../support/games.ts';
import { type Step, testStatechart } from '../support/statechart.ts';

type EncounterStep = Step<typeof encounterMachine>;

const strengths = ({ context }: EncounterStep['to']) => context.fighters.map(({ strength }) => strength);
const gap = (snapshot: EncounterStep['to']) =>
  Math.max(...strengths(snapshot)) - Math.min(...strengths(snapshot));

function expectHalfRound({ from, event, to }: EncounterStep, tags: string[]): void {
  expect(to.context).toEqual({ ...from.context, firstThrow: event.face });
  expect([...to.tags].sort()).toEqual(tags);
}

function expectWholeRound({ from, event, to }: EncounterStep, tags: string[]): void {
  expect(toArray(to.context.rounds).slice(from.context.rounds.length)).toMatchObject([
    {
      before: from.context.fighters,
      throws: [from.context.firstThrow, event.face],
      after: to.context.fighters,
    },
  ]);
  expect(to.context.firstThrow).toBeUndefined();
  expect([...to.tags]).toEqual(tags);
}

describe('the encounter statechart', () => {
  testStatechart(encounterMachine, {
    inputs: [
      encounterPlan('12/14', '3/2').setup,
      encounterPlan('10/25', '13/10').setup,
      encounterPlan('2/5', '2/5', true).setup,
    ],
    events: d6.sides.filter(({ face }) => face === 2 || face === 5),
    bound: (now) => [strengths(now), now.context.firstThrow, Math.min(now.context.rounds.length, 3)],
    states: {
      'fighting.firstThrow': (step) => {
        expectWholeRound(step, []);
        expect(strengths(step.to)).not.toContain(0);
        expect(gap(step.to)).toBeGreaterThanOrEqual(step.to.context.suddenDeath ? 0 : 5);
      },
      'fighting.secondThrow': (step) => expectHalfRound(step, ['midTurn']),
      'stalemate.firstThrow': (step) => {
        expectWholeRound(step, ['finished']);
        expect(gap(step.to)).toBeLessThan(5);
        expect(step.to.context.suddenDeath).toBe(false);
      },
      'stalemate.secondThrow': (step) => expectHalfRound(step, ['finished', 'midTurn']),
      death: (step) => {
        expectWholeRound(step, ['finished']);
        expect(strengths(step.to).filter((strength) => strength === 0)).toHaveLength(1);
        expect(step.to.status).toBe('done');
      },
    },
  });
});
