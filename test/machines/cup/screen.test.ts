import { describe, expect } from 'vitest';
import { startCup } from '../../../machines/cup/machine.ts';
import { cupScreenMachine } from '../../../machines/cup/screen.ts';
import { FileProblem } from '../../../machines/file-problem.ts';
import { done, failed, testStatechart } from '../support/statechart.ts';
import { planOf } from './support.ts';

const plan = planOf('knockout', 3);
const results = [3, 1].map((number) => ({ type: 'RESULT', number, replay: 0, runs: [1, 0] }));
const read = (...logs) =>
  done('readCups', {
    cups: logs.map((log) => ({ id: 'one', state: startCup(plan, log).getSnapshot() })),
    problems: [],
  });
const problem = new FileProblem('cup.json', 'The disk is full.');
const by =
  (...types: string[]) =>
  ({ event }) =>
    expect(types).toContain(event.type);
const ends = (...ids: string[]) => ids.flatMap((id) => [done(id).type, failed(id, problem).type]);

describe("the Cup's screens", () => {
  testStatechart(cupScreenMachine, {
    inputs: [{ animated: true }],
    events: [
      ...['BACK', 'READ', 'NEW', 'LIST', 'LIFT', 'xstate.after.frame.cupScreen.presenting'].map((type) => ({
        type,
      })),
      ...['PLAY', 'ABSENT'].map((type) => ({ type, number: 3 })),
      { type: 'ENTER', event: { type: 'PUT_OFF', name: 'A' } },
      { type: 'SHOW', id: 'one' },
      { type: 'ANSWERED', answers: {} },
      { type: 'PLAYERS', players: plan.players },
      { type: 'START', plan },
      ...[read(), read([]), read(results)],
      ...['cupForm', 'addToCup', 'openFixture', 'createCup'].map((id) => done(id, 'one')),
      ...['addToCup', 'openFixture', 'createCup'].map((id) => failed(id, problem)),
    ],
    bound: ({ context }) => [context.cups.length, context.lifted],
    states: {
      reading: by('READ', 'SHOW', ...ends('addToCup', 'openFixture', 'createCup')),
      choosing: 'passed through',
      board: ({ from }) => expect(from.value).not.toBe('presenting'),
      absent: by('ABSENT'),
      list: by('LIST'),
      saving: ({ from, event }) => expect(from.value).toBe(event.type === 'LIFT' ? 'presenting' : 'absent'),
      opening: by('PLAY'),
      presenting: ({ to }) =>
        expect([to.context.lifted, to.can({ type: 'BACK' })]).toEqual([undefined, false]),
      'setUp.questions': ({ to }) => expect(to.context.answers).toBeUndefined(),
      'setUp.players': by('ANSWERED', 'PLAYERS', ...ends('createCup')),
      'setUp.creating': by('START'),
      left: ({ from, to }) => expect(to.output.game !== undefined).toBe(from.value === 'opening'),
    },
  });
});
