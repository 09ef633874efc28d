import { describe, expect, it } from 'vitest';
import { readCourse } from '../../../source/classroom/exercises/read-course.ts';
import { readLessons } from '../../../source/classroom/workshop/progress.ts';
import { exerciseOf } from '../../support/course.ts';
import { scratch } from '../../support/scratch.ts';

const tests = 'tests:\n  - rule: It echoes\n';
const sound = {
  'brief.md': '# Echo\n\nShow what is typed.\n',
  'starter.py': '',
  'answer.py': 'print(input())\n',
  'exercise.yaml': `${tests}    type: [[n, no, 04]]\n`,
};
const folderOf = (name, changes = {}) =>
  Object.fromEntries(
    Object.entries({ ...sound, ...changes }).flatMap(([file, text]) =>
      text === undefined ? [] : [[`${name}/${file}`, text]],
    ),
  );
const read = (files) => readCourse(scratch(files).root);
const namesIn = ({ exercises }) => exercises.map(({ name }) => name);

it('opens a course in the first stored format', () => {
  const { exercises, faults } = readCourse('test/fixtures/v4/course');
  expect(faults).toEqual([]);
  expect(exercises).toMatchObject([
    {
      name: 'target',
      title: 'Beat the target',
      unit: 'Dice',
      fileName: 'target.py',
      example: { words: ['hit', 'miss'] },
    },
    { ...exerciseOf('dice-faces'), unit: 'Dice' },
    {
      about: 'Read a file.',
      minutes: 10,
      fileName: 'best.py',
      data: [{ name: 'scores.txt', text: '12\n45\n7\n' }],
      workedExample: expect.stringContaining('line.strip()'),
      hints: ['Read a line at a time.', 'Compare each with best.'],
      ideas: { 'The highest score is shown': 'Keep the best so far.' },
      example: { uses: ['for'], tests: [{ replies: [[]] }] },
    },
  ]);
});

it('keeps n, no and 04 as text, and orders the folders by name if there is no course.yaml', () => {
  const course = read({
    ...folderOf('10 Last'),
    ...folderOf('2 First'),
    '.git/x': '',
    '_shared/x': '',
    'notes.txt': '',
  });
  expect([namesIn(course), course.faults]).toEqual([['2 First', '10 Last'], []]);
  expect(course.exercises[0].example.tests[0].replies).toEqual([['n', 'no', '04']]);
});

it.each([
  ['Windows line ends and a byte-order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['no last line end', (text) => text.trimEnd()],
])('reads files with %s', (_, save) => {
  const saved = Object.fromEntries(Object.entries(sound).map(([name, text]) => [name, save(text)]));
  expect(read(folderOf('echo', saved))).toEqual(read(folderOf('echo')));
});

describe('a fault gets its file, line and cause, and costs only its own exercise', () => {
  const faultIn = (files) => {
    const course = read({ ...folderOf('good'), ...files });
    expect([namesIn(course), course.faults.length]).toEqual([['good'], 1]);
    return course.faults[0].message;
  };

  it.each([
    [`${tests}word: [a]`, 'line 3: "word" is not a key here. The keys are: version,'],
    ['tests:\n  - rules: A', 'line 2: "rules" is not a key here'],
    ['tests:\n  - type: [[a]]', 'line 2: "rule" is missing'],
    [`${tests}    type: ["1", "2"]`, 'line 3: "type" must be a list, such as [["4", "y"]'],
    [`${tests}    type: [[“1”]]`, 'line 3: "type" has curly quotes'],
    [`${tests}    type: [["1"]`, 'line 3: is not YAML'],
    ['tests:\n\t- rule: A', 'line 2: is indented with a tab'],
    ['tests:\n  - rule: Shows: the total', 'line 2: has a spare colon'],
    [`${tests}hints:\n  - Try this: a loop`, 'line 4: "hints" must be text'],
    [`${tests}about: *now*`, 'line 3: has a value that starts with *'],
    [`${tests}  - rule: it echoes.`, 'line 3: there is already a rule "it echoes"'],
    [`${tests}${tests}`, 'line 3: repeats a key'],
    [`version: 2\nfuture: yes\n${tests}`, 'line 1: "version" must be 1'],
    [`${tests}data: [Answer.py]`, 'line 3: Answer.py cannot be data'],
    [`${tests}file: ../mine.py`, 'line 3: "file" must be the plain name of a file'],
    ['judge: chess', 'line 1: there is no judge "chess"'],
    ['like: nothing', 'line 1: there is no folder "nothing"'],
    [`${tests}edits:\n  - find: x`, 'line 3: "edits" and answer.py both give the answer'],
    ['', 'line 1: "tests" must have at least one rule'],
  ])('in %j', (yaml, message) => {
    expect(faultIn(folderOf('bad', { 'exercise.yaml': yaml }))).toContain(`bad/exercise.yaml ${message}`);
  });

  it.each([
    [
      'bad/brief.md: is missing, but there is brief.md.txt',
      'bad',
      { 'brief.md': undefined, 'brief.md.txt': '# A' },
    ],
    ['bad/brief.md line 1: has no title', 'bad', { 'brief.md': '```\n# code\n```' }],
    ['bad/answer.py: is larger than the limit', 'bad', { 'answer.py': '#'.repeat(2 ** 20 + 1) }],
    [
      'line 4: the text to find must be in the starter once, not 0',
      'bad',
      { 'answer.py': undefined, 'exercise.yaml': `${tests}edits:\n  - find: x` },
    ],
    ['random.py would import itself', 'random', { 'answer.py': 'import random' }],
    ['"All" has another meaning', 'All', {}],
    ['"dice" has another meaning', 'dice', {}],
    ['"-x" is not safe', '-x', {}],
  ])('%s', (message, name, changes) => expect(faultIn(folderOf(name, changes))).toContain(message));

  it.each([
    ['units:\n  - title: A\n    exercises:\n      - good\n      - god', 'line 5: "god" is neither a folder'],
    ['units:\n  - title: A\n    exercises: [good, Good]', 'line 3: the course already has'],
    ['unit: A', 'line 1: "unit" is not a key'],
  ])('in a course.yaml of %j', (yaml, message) => {
    expect(faultIn({ 'course.yaml': yaml })).toContain(`course.yaml ${message}`);
  });
});

describe("a teacher's course", () => {
  it('starts with --new, which never writes over a file', () => {
    const folder = scratch();
    folder.json('exercises', '--new', 'first', '--course', 'mine');
    folder.write('mine/first/brief.md', '# Mine');
    expect(folder.run('exercises', '--new', 'First', '--course', 'mine').status).toBe(2);
    folder.env.PAVILION_COURSE = 'mine';
    expect(folder.json('exercises')).toEqual({ exercises: [{ name: 'first', title: 'Mine' }] });
  });

  it('is handed out with no answer, and with a word about each exercise that is left out', () => {
    const folder = scratch({
      ...folderOf('mine/echo'),
      ...folderOf('mine/bad', { 'starter.py': undefined }),
    });
    const { status, stderr } = folder.run('exercises', '--course', 'mine', '--out', 'handout');
    expect([status, stderr]).toEqual([1, expect.stringContaining('bad/starter.py: is missing')]);
    expect([folder.list('handout'), folder.list('handout/echo')]).toEqual([
      ['echo'],
      ['brief.html', 'echo.py'],
    ]);
    expect(folder.read('handout/echo/echo.py') + folder.read('handout/echo/brief.html')).not.toContain(
      'input()',
    );
  });

  it("never shares its folder with a pupil's files", async () => {
    const folder = scratch(folderOf('mine/echo'));
    expect(folder.run('exercises', '--course', 'mine', '--out', 'mine/new').stderr).toContain(
      'answers are there',
    );
    expect(await readLessons(folder.path('mine'), folder.path('mine'))).toMatchObject({
      course: [],
      faults: [expect.stringContaining('answers are there')],
    });
  });

  it.each([
    ['exercises --course nowhere', 'is not a folder'],
    ['learn --course nowhere', 'is not a folder'],
    ['check echo a.py --course mine/echo', 'is one exercise'],
    ['exercises --new first', 'needs --course'],
    ['exercises --new ../up --course mine', 'is not safe'],
    ['exercises --verify --out x', 'only one of'],
  ])('refuses "%s"', (words, message) => {
    const { status, stderr } = scratch(folderOf('mine/echo')).run(...words.split(' '));
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});
