import { describe, expect, it, vi } from 'vitest';
import { createActor, fromCallback, fromPromise, waitFor } from 'xstate';
import { noWork } from '../../../machines/classroom/hand-in.ts';
import { classroomMachine } from '../../../machines/classroom/machine.ts';
import { markMachine } from '../../../machines/classroom/mark.ts';
import { unmarked } from '../../../machines/classroom/marking/result.ts';
import { encounter } from '../../../machines/classroom/tasks/encounter/task.ts';
import { testStatechart } from '../support/statechart.ts';

const handIns = ['Asha', 'Ben'].map((pupil) => ({ pupil, path: `${pupil}.py`, files: [], neighbours: [] }));
const work = { ...noWork, handIns };
const result = {
  program: 'Ben.py',
  pupil: 'Ben',
  ...unmarked(encounter.markScheme.rules, 'It is Python 2.'),
};
const done = (id, output) => ({ type: `xstate.done.actor.${id}`, output });

describe('the statechart of Mark', () => {
  const isStopped = ({ to }) => expect(to.children.checkPrograms).toBeUndefined();
  testStatechart(markMachine, {
    inputs: [undefined],
    events: [
      { type: 'TASK', task: encounter },
      { type: 'FOLDER', folder: '10B' },
      done('findHandIns', { work }),
      done('findHandIns', { work: noWork, problem: 'No such folder.' }),
      { type: 'RESULT', result, index: 1 },
      { type: 'FINISHED' },
      { type: 'FAILED', problem: 'No Python.' },
      { type: 'OPEN', result },
      { type: 'LOOSE_ENDS' },
      { type: 'AGAIN' },
      { type: 'BACK' },
    ],
    bound: ({ context }) => [context.results.size, context.problem],
    states: {
      choosingTask: ({ from, to }) =>
        expect([from.value, to.context.task]).toEqual(['choosingFolder', encounter]),
      choosingFolder(step) {
        isStopped(step);
        if (step.event.output) expect(step.to.context.problem).toBe('No such folder.');
      },
      finding: ({ to }) =>
        expect(to.context).toMatchObject({
          folder: '10B',
          work: noWork,
          results: new Map(),
          problem: undefined,
        }),
      'marking.work.running'({ event, to }) {
        expect(to.children.checkPrograms).toBeDefined();
        if (event.type === 'RESULT') expect([...to.context.results]).toEqual([[handIns[1], result]]);
      },
      'marking.work.finished': isStopped,
      'marking.work.failed': ({ to }) => expect(to.context.problem).toBe('No Python.'),
      'marking.view.table': ({ to }) => expect(to.context).toMatchObject({ work }),
      'marking.view.cases': ({ to }) => expect(to.context.opened).toBe(result),
      'marking.view.looseEnds': ({ to }) => expect(to.context.opened).toBeUndefined(),
      left: ({ from }) => expect(from.value).toBe('choosingTask'),
    },
  });
});

it("the marking goes on under a pupil's cases, and stops when the table is left", async () => {
  const stop = vi.fn();
  const actors = {
    findHandIns: fromPromise(async () => ({ work })),
    checkPrograms: fromCallback(() => stop),
  };
  const actor = createActor(markMachine.provide({ actors })).start();
  actor.send({ type: 'TASK', task: encounter });
  actor.send({ type: 'FOLDER', folder: '10B' });
  await waitFor(actor, (now) => now.matches('marking'));
  actor.send({ type: 'OPEN', result });
  actor.send({ type: 'BACK' });
  expect(actor.getSnapshot().context.opened).toBeUndefined();
  expect(stop).not.toHaveBeenCalled();
  actor.send({ type: 'BACK' });
  expect(stop).toHaveBeenCalledOnce();
});

describe('the statechart of the Classroom', () => {
  testStatechart(classroomMachine, {
    inputs: [1],
    events: [{ type: 'MARK' }, { type: 'PRACTISE' }, { type: 'BACK' }, done('mark'), done('practise', 2)],
    bound: ({ context }) => context.seed,
    states: {
      menu: ({ event, from, to }) => expect(to.context.seed).toBe(event.output ?? from.context.seed),
      marking: ({ to }) => expect(Object.keys(to.children)).toEqual(['mark']),
      practising: ({ to }) => expect(to.children.practise.getSnapshot().context.seed).toBe(to.context.seed),
      left: ({ to }) => expect(to.output).toBe(to.context.seed),
    },
  });
});
