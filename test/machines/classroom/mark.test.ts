import { describe, expect, it, vi } from 'vitest';
import { createActor, fromCallback, fromPromise, waitFor } from 'xstate';
import { noWork } from '../../../machines/classroom/hand-in.ts';
import { classroomMachine } from '../../../machines/classroom/machine.ts';
import { markMachine } from '../../../machines/classroom/mark.ts';
import { encounter } from '../../../machines/classroom/tasks/encounter/task.ts';
import { unmarked } from '../../../source/marker/runs/result.ts';
import { done, testStatechart } from '../support/statechart.ts';

const handIns = ['Asha', 'Ben'].map((pupil) => ({ pupil, path: `${pupil}.py`, files: [], neighbours: [] }));
const work = { ...noWork, handIns };
const result = {
  program: 'Ben.py',
  pupil: 'Ben',
  ...unmarked(encounter.rules, 'It is Python 2.'),
};
const code = [{ name: 'Ben.py', text: 'print "hello"' }];
const request = { path: 'marked' };

describe('the statechart of Mark', () => {
  const isStopped = ({ to }) => expect(to.children.checkPrograms).toBeUndefined();
  testStatechart(markMachine, {
    inputs: [undefined],
    events: [
      { type: 'TASKS', tasks: [encounter] },
      { type: 'FOLDER', folder: '10B' },
      done('findHandIns', { work }),
      done('findHandIns', { work: noWork, problem: 'No such folder.' }),
      { type: 'RESULT', result },
      { type: 'FINISHED' },
      { type: 'FAILED', problem: 'No Python.' },
      { type: 'OPEN', result },
      done('readCode', code),
      { type: 'LOOSE_ENDS' },
      { type: 'ASK_LIST' },
      { type: 'LIST', path: '10B.csv' },
      done('readNames', { names: ['Asha Khan'] }),
      done('readNames', { names: [], problem: 'No names.' }),
      { type: 'ASK_WHERE' },
      { type: 'SAVE', request },
      done('saveReports', { written: ['marked/report.html'] }),
      done('saveReports', { problem: 'The disk is full.' }),
      { type: 'AGAIN' },
      { type: 'BACK' },
    ],
    bound: ({ context }) => [context.results.length > 0, context.problem],
    states: {
      choosingTask: ({ from, to }) =>
        expect([from.value, to.context.tasks]).toEqual(['choosingFolder', [encounter]]),
      choosingFolder(step) {
        isStopped(step);
        if (step.event.output) expect(step.to.context.problem).toBe('No such folder.');
      },
      finding({ event, to }) {
        expect(to.context).toMatchObject({ folder: '10B', work: noWork, results: [], problem: undefined });
        expect(to.context.names?.names).toEqual(event.output?.names);
      },
      'marking.work.running'({ event, to }) {
        expect(to.children.checkPrograms).toBeDefined();
        if (event.type === 'RESULT') expect(to.context.results.at(-1)).toBe(result);
      },
      'marking.work.finished': isStopped,
      'marking.work.failed': ({ to }) => expect(to.context.problem).toBe('No Python.'),
      'marking.view.table': ({ to }) => expect(to.context).toMatchObject({ work }),
      'marking.view.cases'({ event, to }) {
        expect(to.context.opened).toBe(result);
        if (event.type === 'OPEN') expect(to.children.readCode).toBeDefined();
        expect(to.context.code).toBe(event.output);
      },
      'marking.view.choosingList': ({ event, to }) => {
        if (event.output) expect(to.context).toMatchObject({ work, outcome: { problem: 'No names.' } });
      },
      'marking.view.readingList': ({ to }) => expect(to.context.list).toBe('10B.csv'),
      'marking.view.choosingWhere'({ event, from, to }) {
        expect(to.value.marking.work).toBe('finished');
        expect(to.context.results).toBe(from.context.results);
        expect(to.context.outcome).toEqual(event.output ?? {});
      },
      'marking.view.saving': ({ to }) => expect(to.context.request).toBe(request),
      'marking.view.saved': ({ to }) =>
        expect(to.context.outcome).toEqual({ written: ['marked/report.html'] }),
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
  actor.send({ type: 'TASKS', tasks: [encounter] });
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
    events: [
      { type: 'MARK' },
      { type: 'PRACTISE' },
      { type: 'WORKSHEETS' },
      { type: 'BACK' },
      done('mark'),
      done('practise', 2),
      done('worksheets', 3),
    ],
    bound: ({ context }) => context.seed,
    states: {
      menu: ({ event, from, to }) => expect(to.context.seed).toBe(event.output ?? from.context.seed),
      marking: ({ to }) => expect(Object.keys(to.children)).toEqual(['mark']),
      practising: ({ to }) => expect(to.children.practise.getSnapshot().context.seed).toBe(to.context.seed),
      makingSheets: ({ to }) =>
        expect(to.children.worksheets.getSnapshot().context.seed).toBe(to.context.seed),
      left: ({ to }) => expect(to.output).toBe(to.context.seed),
    },
  });
});
