import { beforeAll, describe, expect, it } from 'vitest';
import { runJobs } from '../course/mark-jobs.ts';
import { samples } from './samples.ts';

const sourceOf = (text) => ({ main: 'game.py', files: [{ name: 'game.py', text: `${text}\n` }] });
const exampleOf = ({ answer, words = [], uses = [], type = [[]] }) => ({
  answer: sourceOf(answer),
  words,
  uses,
  tests: [{ rule: 'It works', replies: type }],
});
const changed = (answer, program) =>
  typeof program === 'string'
    ? program
    : program.reduce((text, [old, replacement]) => {
        expect(text).toContain(old);
        return text.replaceAll(old, () => replacement);
      }, answer);
const jobOf = (sample, program) => ({
  task: '',
  example: exampleOf(sample),
  main: 'game.py',
  files: sourceOf(changed(sample.answer, program)).files,
});

const programs = Object.entries(samples).flatMap(([exercise, sample]) =>
  ['pass', 'fail', 'unsure'].flatMap((verdict) =>
    Object.entries({ ...sample[verdict], ...(verdict === 'pass' && { 'the answer': [] }) }).map(
      ([name, program]) => ({ name: `${exercise}: ${name}`, verdict, job: jobOf(sample, program) }),
    ),
  ),
);

describe('marking by example', () => {
  const marks = {};
  beforeAll(() => {
    for (const [index, reply] of runJobs(programs.map(({ job }) => job)).entries())
      marks[programs[index].name] = reply;
  });
  const failOf = (name) => marks[name].checks.find(({ verdict }) => verdict === 'fail');

  it.each(programs)('$name is $verdict', ({ name, verdict }) => {
    expect(marks[name].verdict, marks[name].summary).toBe(verdict);
  });

  it('shows what to type, the dice, both screens and the trace', () => {
    const check = failOf('a d20: the boundary');
    expect(check).toMatchObject({ typed: [{ reply: '3' }], throws: [{ sides: 20, face: 12 }] });
    expect(check.comparison.filter(({ differs }) => differs)).toEqual([
      { answer: 'hit', program: 'miss', differs: true },
    ]);
    expect(check.trace.map(({ changed }) => changed)).toContainEqual({ die: '12' });
  });

  it.each([
    ['a d20: both words', 'It shows "You miss", which should not be there.'],
    ['a mean: it asks only once', 'is typed, it should ask for something more, but it does not.'],
    ['a double: always', 'It shows "Double!", which should not be there.'],
    ['a row: one too many', 'which should not be there'],
    ['a running total: shown in the loop', 'It shows "Total: '],
    ['two dice: no six', 'One of its dice has 5 faces, and should have 6.'],
    ['a file: it only prints', 'It should write a file called "log.txt", but it writes none.'],
    ['a word for a number: a crash', 'It crashes at line 1'],
  ])('tells %s what is wrong', (name, words) => {
    expect(failOf(name).slip).toContain(words);
  });

  it("tells a program with the right values in another order to follow the brief's", () => {
    expect(marks['two dice: the total first'].summary).toContain('in the order that the brief gives');
  });

  it('points to the line whose capitals differ', () => {
    expect(marks['initials: no capitals'].summary).toContain('Compare it with "Code: ');
  });

  it("never gives away the answer's code", () => {
    expect(JSON.stringify(marks['initials: two letters'])).not.toContain('last[:3]');
  });
});

it("gives a program the answer's data, whatever became of its own copy", () => {
  const example = exampleOf({ answer: 'print(open("runs.txt").read())' });
  example.answer.files.push({ name: 'runs.txt', text: '41' });
  const own = [example.answer.files[0], { name: 'runs.txt', text: '99' }];
  expect(runJobs([{ task: '', example, main: 'game.py', files: own }])[0].verdict).toBe('pass');
});

it('does not pass a total that is typed in, where it should come from a data file', () => {
  const programs = ['print(sum(map(int, open("runs.txt"))))', 'print("Total", 34 + 7)'];
  const example = exampleOf({ answer: programs[0] });
  example.answer.files.push({ name: 'runs.txt', text: '34\n7\n' });
  const [read, typedIn] = runJobs(programs.map((text) => ({ task: '', example, ...sourceOf(text) })));
  expect([read.verdict, typedIn.verdict]).toEqual(['pass', 'unsure']);
  expect(typedIn.summary).toContain('if the numbers in its file change');
});

it("an answer that cannot be used is its author's error, and fails nobody", () => {
  const faulty = {
    'A crash at line 1': { answer: 'print(1 / 0)' },
    'stopped after printing': { answer: 'while True: print("on and on")' },
    'it never ends': { answer: 'import random\nwhile True: random.randint(1, 6)' },
    'runs out of replies at "Runs?"': { answer: 'print(input() + input("Runs? "))', type: [['a']] },
    'ends without asking for "b"': { answer: 'print(input())', type: [['a', 'b']] },
    'nothing that can be checked': { answer: 'print("Hello, Year 9")' },
    'the marker cannot choose': { answer: 'import random\nprint(int(random.random() < 0.3))' },
  };
  const replies = runJobs(
    Object.values(faulty).flatMap((sample) => [{ study: exampleOf(sample) }, jobOf(sample, 'print(1)')]),
  );
  for (const [index, words] of Object.keys(faulty).entries()) {
    expect(replies[2 * index].problem).toContain(words);
    expect(replies[2 * index + 1].verdict).toBe('unsure');
  }
});

it('a study says what is checked, and which lines no test reaches', () => {
  const answer = 'runs = int(input())\nif runs > 99:\n  print("Century")\nprint("Out of 6:", runs * 2)';
  const [study] = runJobs([{ study: exampleOf({ answer, type: [['4'], ['9']] }) }]);
  expect(study).toEqual({ problem: '', shows: ['Out of 6: [8]'], unreached: [3] });
});
