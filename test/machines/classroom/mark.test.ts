import { describe, expect, it, vi } from 'vitest';
import { createActor, fromCallback, fromPromise, SimulatedClock, waitFor } from 'xstate';
import { noWork } from '../../../machines/classroom/hand-in.ts';
import { classroomMachine } from '../../../machines/classroom/machine.ts';
import { markMachine } from '../../../machines/classroom/mark.ts';
import { encounter } from '../../../machines/classroom/tasks/encounter/task.ts';
import { unmarked } from '../../../source/marker/runs/result.ts';
import { done, testStatechart } from '../support/statechart.ts';

const work = { ...noWork, handIns: [{ pupil: 'Ben', path: 'Ben.py', files: [], neighbours: [] }] };
const origin = { names: ['Ben'], work: '/10B/Ben.py', digest: 'one' };
const photo = { task: 'encounter', pupil: 'Ben', origin, ...unmarked(encounter.rules, 'It is a photo.') };
const result = { ...photo, source: { main: 'Ben.py', files: [] } };
const decisions = [{ task: 'encounter', ...origin, verdict: 'pass', comment: '' }];
const request = { path: 'marked' };
const found = { tasks: [encounter], work };
const after = (delay, state) => ({ type: `xstate.after.${delay}.mark.marking.${state}` });

describe('the statechart of Mark', () => {
  const isStopped = ({ to }) => expect(to.children.watcher).toBeUndefined();
  const isOpen = ({ to }) => expect(to.context.opened.origin).toBe(origin);
  testStatechart(markMachine, {
    inputs: [undefined],
    events: [
      { type: 'CHOOSE', subject: encounter },
      { type: 'EXERCISES' },
      done('readCourse', noWork.course),
      { type: 'FOLDER', folder: '10B' },
      done('findHandIns', found),
      done('findHandIns', { tasks: [], work: noWork, problem: 'No such folder.' }),
      { type: 'MARKED', work, results: [result] },
      { type: 'DECISIONS', decisions },
      { type: 'LOOKED' },
      { type: 'FAILED', problem: 'No Python.' },
      after('betweenLooks', 'work.resting'),
      after('beforeRetry', 'work.failed'),
      { type: 'OPEN', result },
      { type: 'DECIDE', verdict: 'pass' },
      done('saveRulings', { count: 9, decisions }),
      done('saveRulings', { count: 0, decisions: [], decisionsProblem: 'It is damaged.' }),
      after('beforeRetry', 'decisions.unsaved'),
      { type: 'COMMENT' },
      { type: 'TRY' },
      done('tryIt'),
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
    bound: ({ context }) => context.results.length,
    states: {
      choosingTask: isStopped,
      choosingExercise: ({ event, to }) => expect(to.context.course).toBe(event.output),
      choosingFolder(step) {
        isStopped(step);
        expect(step.to.context.subject).toBe(encounter);
        if (step.event.output) expect(step.to.context.problem).toBe('No such folder.');
      },
      finding({ event, to }) {
        expect(to.context).toMatchObject({ folder: '10B', work: noWork, results: [], problem: undefined });
        expect(to.context.names?.names).toEqual(event.output?.names);
      },
      'marking.work.looking'({ event, to }) {
        expect(to.children.watcher).toBeDefined();
        if (event.type === 'MARKED') expect(to.context.results).toEqual([result]);
      },
      'marking.work.resting': ({ to }) => expect(to.context.problem).toBeUndefined(),
      'marking.work.failed': ({ to }) => expect(to.context.problem).toBe('No Python.'),
      'marking.decisions.saved': ({ to }) => expect(to.context.rulings).toEqual([]),
      'marking.decisions.saving': ({ to }) =>
        expect(to.context.rulings[0]).toEqual({ task: 'encounter', ...origin, verdict: 'pass' }),
      'marking.decisions.unsaved': ({ to }) => expect(to.context.rulings).not.toEqual([]),
      'marking.view.table': ({ to }) => expect(to.context).toMatchObject({ work }),
      'marking.view.cases.reading': isOpen,
      'marking.view.cases.commenting': isOpen,
      'marking.view.cases.trying': ({ to }) =>
        expect(to.children.tryIt.getSnapshot().context).toMatchObject({ source: result.source }),
      'marking.view.choosingList': ({ event, to }) => {
        if (event.output?.names)
          expect(to.context).toMatchObject({ work, outcome: { problem: 'No names.' } });
      },
      'marking.view.readingList': ({ to }) => expect(to.context.list).toBe('10B.csv'),
      'marking.view.choosingWhere'({ event, to }) {
        expect(to.context).toMatchObject({ results: [result], rulings: [] });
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

async function marking(actors) {
  const clock = new SimulatedClock();
  const machine = markMachine.provide({ actors: { findHandIns: fromPromise(async () => found), ...actors } });
  const actor = createActor(machine, { clock }).start();
  actor.send({ type: 'CHOOSE', subject: encounter });
  actor.send({ type: 'FOLDER', folder: '10B' });
  await waitFor(actor, (now) => now.matches('marking'));
  return { actor, clock };
}

it('goes on looking under an open program, which stays as it was, and stops when the table is left', async () => {
  const [look, stop] = [vi.fn(), vi.fn()];
  const { actor, clock } = await marking({
    watcher: fromCallback(({ receive }) => {
      receive(look);
      return stop;
    }),
  });
  actor.send({ type: 'OPEN', result: photo });
  expect(actor.getSnapshot().can({ type: 'TRY' })).toBe(false);
  actor.send({ type: 'MARKED', work, results: [result] });
  actor.send({ type: 'LOOKED' });
  clock.increment(1500);
  expect([look.mock.calls.length, actor.getSnapshot().context.opened]).toEqual([2, photo]);
  actor.send({ type: 'BACK' });
  expect(stop).not.toHaveBeenCalled();
  actor.send({ type: 'BACK' });
  expect(stop).toHaveBeenCalledOnce();
});

it('saves a ruling that is made while another is being saved', async () => {
  const saved = [];
  const { actor } = await marking({
    saveRulings: fromPromise(async ({ input: { rulings } }) => {
      saved.push(...rulings);
      return { count: rulings.length, decisions };
    }),
  });
  actor.send({ type: 'OPEN', result });
  actor.send({ type: 'DECIDE', verdict: 'fail' });
  actor.send({ type: 'DECIDE', comment: 'See me.' });
  await waitFor(actor, (now) => now.matches({ marking: { decisions: 'saved' } }));
  expect(saved).toMatchObject([{ verdict: 'fail' }, { comment: 'See me.' }]);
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
