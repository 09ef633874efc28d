import { describe, expect, it, vi } from 'vitest';
import { createActor, fromCallback, fromPromise, waitFor } from 'xstate';
import { exerciseMachine } from '../../../machines/classroom/workshop/exercise.ts';
import { firstUnfinished, nextUnfinished, ruleToMend } from '../../../machines/classroom/workshop/lesson.ts';
import { workshopMachine } from '../../../machines/classroom/workshop/machine.ts';
import { tryItMachine } from '../../../machines/classroom/workshop/try-it.ts';
import { marksFrom } from '../../../source/marker/runs/result.ts';
import { done, testStatechart } from '../support/statechart.ts';

const course = ['one', 'two', 'three', 'four'].map((name) => ({
  name,
  hints: [],
  ideas: {},
  data: [],
  fileName: 'dice.py',
  path: 'H:/dice.py',
}));
const [lesson] = course;
const withOwnHints = {
  ...lesson,
  hints: ['First', 'Last'],
  ideas: { dice: 'An idea' },
  workedExample: 'print(1)',
};
const sourceOf = (text) => ({ main: 'dice.py', files: [{ name: 'dice.py', text }] });
const source = sourceOf('print(6)');
const program = { type: 'program', source, isStarter: false };

const rules = { runs: 'It runs', dice: 'It throws', repeats: 'It repeats' };
const [pass, fail, unsure] = ['pass', 'fail', 'unsure'].map((verdict) => ({ verdict }));
const passing = marksFrom(rules, { runs: pass, dice: pass, repeats: pass });
const failsAtLine = marksFrom(rules, {
  runs: pass,
  dice: { ...fail, file: 'dice.py', line: 3 },
  repeats: fail,
});
const failsLater = marksFrom(rules, { runs: pass, dice: pass, repeats: fail });

describe('the statechart of the Workshop', () => {
  const snapshot = { context: { lesson, work: program, marking: { marks: passing } } };
  testStatechart(workshopMachine, {
    inputs: [{ canLeave: true }, { canLeave: false }],
    events: [
      done('readCourse', { folder: 'H:', course, progress: { one: 'checking' } }),
      { type: 'PROGRESS', progress: { two: 'started' } },
      { type: 'OPEN', lesson },
      { type: 'xstate.snapshot.exercise', snapshot },
      done('exercise'),
      { type: 'BACK' },
    ],
    bound: () => 0,
    states: {
      reading: ({ to }) => expect(Object.keys(to.children)).toContain('python'),
      'ready.list'({ event, to }) {
        expect(Object.keys(to.children).sort()).toEqual(['python', 'survey']);
        expect(to.context.progress).toEqual({ one: 'checking', ...event.progress });
      },
      'ready.working'({ from, event, to }) {
        expect(to.context.opened).toBe(lesson);
        expect(to.children.python).toBe(from.children.python);
        expect(to.children.exercise === from.children.exercise).toBe(event.type !== 'OPEN');
        expect(to.context.progress.one).toBe(event.snapshot ? 'done' : 'checking');
      },
      left: ({ event, to }) => expect([event.type, to.context.canLeave]).toEqual(['BACK', true]),
    },
  });
});

describe('the statechart of an exercise', () => {
  const toMend = ({ context }) => ruleToMend(context.marking.marks);
  const isHintFor = ({ from, to }) => expect(to.context.hinted).toBe(toMend(from).name);
  const showsHint = (after) => (step) => {
    isHintFor(step);
    if (step.event.type === 'HINT') expect(after).toContainEqual(step.from.value.open.view.reading);
  };
  testStatechart(exerciseMachine, {
    inputs: [lesson, withOwnHints],
    events: [
      done('writeStarter', {}),
      done('startAgain', { keptIn: 'old-1' }),
      { type: 'SAVED', work: program },
      { type: 'SAVED', work: { type: 'missing' } },
      { type: 'SAVED', work: { type: 'empty' } },
      done('edit'),
      ...[passing, failsAtLine, failsLater].map((marks) => done('mark', { marks })),
      done('mark', { problem: 'Python stopped.' }),
      done('tryIt'),
      ...['HINT', 'BRIEF', 'TRY', 'EXAMPLE', 'EDIT', 'MARK_AGAIN', 'START_AGAIN', 'BACK'].map((type) => ({
        type,
      })),
    ],
    bound: (now) => [
      toMend(now)?.name,
      now.context.marking.marks?.verdict,
      now.context.work?.type,
      now.context.ownHint,
    ],
    states: {
      writing: ({ to }) => expect(Object.keys(to.children)).toEqual(['writeStarter']),
      startingAgain: ({ to }) => expect(Object.keys(to.children)).toEqual(['startAgain']),
      'open.file.waiting'({ event, to }) {
        expect(to.context.marking).toEqual({});
        expect(to.context.work?.type).not.toBe('program');
        if (event.output?.keptIn) expect(to.context.written.keptIn).toBe('old-1');
      },
      'open.file.marking'({ from, event, to }) {
        expect(to.children.mark !== from.children.mark).toBe(['SAVED', 'MARK_AGAIN'].includes(event.type));
      },
      'open.file.marked'({ event, to }) {
        expect(to.context.marked).toBe(source);
        if (event.type === done('mark').type) expect(to.context.marking).toBe(event.output);
      },
      'open.view.reading.brief': ({ to }) => expect(to.children.watch).toBeDefined(),
      'open.view.reading.hint.case': showsHint(['brief', { hint: 'idea' }]),
      'open.view.reading.hint.line'(step) {
        showsHint([{ hint: 'case' }])(step);
        expect(toMend(step.to).line).toBe(3);
      },
      'open.view.reading.hint.idea': showsHint([{ hint: 'line' }, { hint: 'case' }]),
      'open.view.reading.ownHint'({ from, event, to }) {
        const wasOpen = from.matches({ open: { view: { reading: 'ownHint' } } });
        expect(to.context.lesson).toBe(withOwnHints);
        expect(to.context.ownHint).toBe(wasOpen ? from.context.ownHint + Number(event.type === 'HINT') : 0);
      },
      'open.view.trying'({ event, to }) {
        const { context } = to.children.tryIt.getSnapshot();
        if (event.type === 'TRY') expect(context).toMatchObject({ source, path: 'H:/dice.py' });
        if (event.type === 'EXAMPLE') expect(context.source.files[0].text).toBe('print(1)');
      },
      'open.editor.closed': ({ to }) => expect(to.children.edit).toBeUndefined(),
      'open.editor.opening'({ event, to }) {
        const line = toMend(to)?.line ?? null;
        if (event.type === 'EDIT')
          expect(to.children.edit.getSnapshot().input).toEqual({ path: 'H:/dice.py', line });
      },
      left: ({ event }) => expect(event.type).toBe('BACK'),
    },
  });

  it('drops the marks of a program that was saved again during its run', async () => {
    const runs = [];
    const mark = fromPromise(({ signal }) => new Promise((finish) => runs.push({ finish, signal })));
    const writeStarter = fromPromise(async () => ({}));
    const machine = exerciseMachine.provide({ actors: { mark, writeStarter } });
    const actor = createActor(machine, { input: lesson }).start();
    await waitFor(actor, (now) => now.matches('open'));
    actor.send({ type: 'SAVED', work: program });
    actor.send({ type: 'SAVED', work: { ...program, source: sourceOf('print(7)') } });
    expect(runs.map(({ signal }) => signal.aborted)).toEqual([true, false]);
    runs[0].finish({ marks: passing });
    runs[1].finish({ marks: failsLater });
    const { context } = await waitFor(actor, (now) => now.matches({ open: { file: 'marked' } }));
    expect(context).toMatchObject({ saves: 1, marking: { marks: failsLater }, marked: sourceOf('print(7)') });
  });
});

it('looks at the files again when the pupil comes back to the list', () => {
  const heard = vi.fn();
  const survey = fromCallback(({ receive }) => receive(heard));
  const actor = createActor(workshopMachine.provide({ actors: { survey } }), {
    input: { canLeave: true },
  }).start();
  actor.send(done('readCourse', { folder: 'H:', course, progress: {} }));
  actor.send({ type: 'OPEN', lesson });
  expect(heard).not.toHaveBeenCalled();
  actor.getSnapshot().children.exercise.send({ type: 'BACK' });
  expect(heard).toHaveBeenCalledExactlyOnceWith({ type: 'LOOK' });
});

it('leaving the Workshop ends Python', () => {
  const stop = vi.fn();
  const actor = createActor(workshopMachine.provide({ actors: { python: fromCallback(() => stop) } }), {
    input: { canLeave: true },
  }).start();
  expect(stop).not.toHaveBeenCalled();
  actor.send({ type: 'BACK' });
  expect(stop).toHaveBeenCalledOnce();
});

describe('the statechart of Try it', () => {
  const pausedAt = (pause) => done('run', { lines: [], dropped: 0, faces: [2], pause });
  testStatechart(tryItMachine, {
    inputs: [
      { source, path: 'H:/dice.py' },
      { source, isExample: true },
    ],
    events: [
      ...['random', 'chosen'].map((dice) => ({ type: 'START', source, dice })),
      pausedAt({ type: 'reply', prompt: 'Die? ' }),
      pausedAt({ type: 'face', sides: 6 }),
      pausedAt({ type: 'end', text: 'The program has ended.', isFault: false }),
      ...['6', '7', ''].map((text) => ({ type: 'ENTER', text })),
      ...['SWAP_DICE', 'STOP', 'KEEP'].map((type) => ({ type })),
      { type: 'KIND', kind: 'boundary' },
      { type: 'EXPECTED', text: 'A six' },
      done('keepTest', 1),
      done('keepTest', 'It is locked.'),
      { type: 'BACK' },
    ],
    bound: ({ context }) => [context.moves.dice, context.typed[0]],
    states: {
      choosingDice: ({ to }) => expect(to.children).toEqual({}),
      'live.running'({ from, event, to }) {
        const { moves, typed } = to.context;
        expect(to.children.run).toBeDefined();
        if (event.type === 'START') expect(moves).toEqual({ replies: [], faces: [], dice: event.dice });
        if (event.type !== 'ENTER') return;
        if (from.matches({ live: 'asking' })) expect(moves.replies.at(-1)).toBe(event.text);
        else if (from.matches({ live: 'throwing' })) expect(moves.faces).toEqual([2, event.text ? 6 : null]);
        else expect(typed.at(-1)).toBe(event.text);
      },
      'live.paused': 'passed through',
      'live.asking': ({ to }) =>
        expect(to.context).toMatchObject({ typed: [], trial: { pause: { type: 'reply' } } }),
      'live.throwing'({ event, to }) {
        expect(to.context).toMatchObject({ typed: [], moves: { dice: 'chosen', faces: [2] } });
        if (event.type === 'ENTER')
          expect(to.context.problem).toBe('The face must be a whole number from 1 to 6, not "7".');
      },
      ended({ event, to }) {
        if (event.type === done('run').type) expect(to.context.trial.pause.type).toBe('end');
        if (event.type === done('keepTest').type) expect(to.can({ type: 'KEEP' })).toBe(false);
      },
      'keeping.choosingKind': ({ to }) => expect(to.context.isExample).toBeUndefined(),
      'keeping.expecting': ({ event, to }) => expect(to.context.problem).toBe(event.output),
      'keeping.saving': ({ to }) =>
        expect(to.children.keepTest.getSnapshot().input.row).toMatchObject({
          kind: 'boundary',
          expected: 'A six',
        }),
      left: ({ event }) => expect(event.type).toBe('BACK'),
    },
  });
});

it.each([
  ['new new new new', 0],
  ['done started done new', 1],
  ['done done done done', 0],
  ['checking checking new new', 1],
  ['done checking checking checking', 3],
  ['started checking new new', 0],
])('with the exercises %s, the list marks number %i', (standings, index) => {
  const progress = Object.fromEntries(standings.split(' ').map((each, nth) => [course[nth].name, each]));
  expect(firstUnfinished(course, progress)).toBe(index);
});

it('the next exercise is the next unfinished one, going round to any that were skipped', () => {
  expect(nextUnfinished(course, { two: 'done' }, course[0])).toBe(course[2]);
  expect(nextUnfinished(course, { one: 'done', four: 'done' }, course[2])).toBe(course[1]);
  expect(nextUnfinished(course, { two: 'done', three: 'done', four: 'done' }, course[0])).toBeUndefined();
});

it('the rule to mend is the first that fails, and one that was never tested comes last', () => {
  expect(ruleToMend(passing)).toBeUndefined();
  expect(ruleToMend(failsAtLine).name).toBe('dice');
  expect(ruleToMend(marksFrom(rules, { runs: pass, dice: unsure, repeats: fail })).name).toBe('repeats');
  expect(ruleToMend(marksFrom(rules, { runs: pass, repeats: unsure })).name).toBe('repeats');
  expect(ruleToMend(marksFrom(rules, { runs: pass })).name).toBe('dice');
});
