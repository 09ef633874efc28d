import { chmodSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, it, vi } from 'vitest';
import { readLessons, survey } from '../../../source/classroom/workshop/progress.ts';
import { readBrief } from '../../../source/classroom/workshop/read-brief.ts';
import { briefLines } from '../../../source/classroom/workshop/screens/brief.ts';
import { startAgain, writeStarter } from '../../../source/classroom/workshop/starters.ts';
import { widest } from '../../../source/drawing/columns.ts';
import { readWork } from '../../../source/marker/read-work.ts';
import { defaultWorkshopFolder } from '../../../source/storage/data-folder.ts';
import { findPaths } from '../../../source/storage/paths.ts';
import { course, exerciseOf } from '../../support/course.ts';
import { scratch } from '../../support/scratch.ts';

const { starter } = exerciseOf('dice-faces');
const file = 'dice-faces/dice.py';

async function workshop(files = {}) {
  const folder = scratch(files);
  const found = await readLessons(folder.root);
  return { ...found, folder, lesson: found.course.find(({ name }) => name === 'dice-faces') };
}

describe("reading a pupil's work", () => {
  it.each([
    ['Windows line ends', starter.replaceAll('\n', '\r\n')],
    ['a byte-order mark', `\ufeff${starter}`],
    ['UTF-16', Buffer.from(`\ufeff${starter}`, 'utf16le')],
    ['no last line end', starter.trimEnd()],
  ])('knows a starter that was saved with %s', async (_, saved) => {
    const { lesson, progress } = await workshop({ [file]: saved });
    expect(await readWork(lesson)).toMatchObject({ type: 'program', isStarter: true });
    expect(progress['dice-faces']).toBe('new');
  });

  it('takes the modules and the data that the program names, and nothing else', async () => {
    const { lesson } = await workshop({
      [file]: 'import tools\n',
      'dice-faces/tools.py': 'open("sides.txt")\n',
      'dice-faces/sides.txt': '4,6,12\n',
      'dice-faces/scribbles.py': 'print(1)\n',
    });
    const { source } = await readWork(lesson);
    expect(source.files.map(({ name }) => name).sort()).toEqual(['dice.py', 'sides.txt', 'tools.py']);
  });

  it.each([
    [{}, { type: 'missing' }],
    [{ 'dice-faces': 'a file in the way' }, { type: 'missing' }],
    [{ [file]: ' \n# to do\n' }, { type: 'empty' }],
    [{ [`${file}/inside`]: '' }, { type: 'unreadable', problem: 'dice.py: is a folder, not a file.' }],
    [{ [file]: 'x'.repeat(2 ** 20 + 1) }, { problem: 'dice.py: is larger than the limit of 1 MiB.' }],
  ])('says what is wrong with a file that is no program (%#)', async (files, work) => {
    expect(await readWork((await workshop(files)).lesson)).toMatchObject(work);
  });

  it('needs Python only for the files that the pupil has changed', async () => {
    const { folder, course: lessons } = await workshop({ [file]: 'print(6)\n' });
    for (const lesson of lessons.slice(0, -1)) writeStarter(lesson, folder.root);
    const mark = vi.fn(async () => ({ marks: { verdict: 'pass' } }));
    const progress = {};
    await survey(lessons, { mark }, (more) => Object.assign(progress, more), new AbortController().signal);
    expect(mark).toHaveBeenCalledOnce();
    expect(progress).toEqual({
      ...Object.fromEntries(course.map(({ name }) => [name, 'new'])),
      'dice-faces': 'done',
    });
  });
});

describe('starting again', () => {
  it('keeps each earlier attempt, and never an untouched starter', async () => {
    const { folder, lesson } = await workshop({ [file]: 'first' });
    expect(writeStarter(lesson, folder.root)).toEqual({});
    expect(startAgain(lesson, folder.root)).toEqual({ keptIn: 'old-1' });
    expect(startAgain(lesson, folder.root)).toEqual({});
    folder.write(file, Buffer.from([0, 255]));
    startAgain(lesson, folder.root);
    expect(folder.list('dice-faces')).toEqual(['dice.py', 'old-1', 'old-2']);
    expect([folder.read(file), folder.read('dice-faces/old-1/dice.py')]).toEqual([starter, 'first']);
    rmSync(folder.path('dice-faces'), { recursive: true });
    expect([startAgain(lesson, folder.root), folder.read(file)]).toEqual([{}, starter]);
  });

  it.skipIf(process.getuid?.() === 0)('changes nothing in a read-only folder, and says why', async () => {
    const { folder, lesson } = await workshop({ [file]: 'mine' });
    chmodSync(folder.path('dice-faces'), 0o555);
    const { problem } = startAgain(lesson, folder.root);
    chmodSync(folder.path('dice-faces'), 0o755);
    expect(problem).toMatch(/still there .*permission denied/);
    expect(folder.read(file)).toBe('mine');
  });
});

it("the pupil's folder is the one given, or in a chosen data folder, or at home", () => {
  vi.stubEnv('HOME', '/home/asha');
  vi.stubEnv('PAVILION_DATA_DIR', '');
  expect(findPaths({ workshop: '/stick', dataDir: '/data' }).workshop).toBe('/stick');
  expect(findPaths({ dataDir: '/data' }).workshop).toBe('/data/workshop');
  expect(findPaths({}).workshop).toBe('/home/asha/dice-workshop');
  const school = { HOMESHARE: '\\\\server\\asha', HOMEDRIVE: 'H:', HOMEPATH: '\\' };
  expect(defaultWorkshopFolder('win32', school)).toBe(join('H:\\', 'dice-workshop'));
});

it('every brief fits a narrow panel, and none of its Markdown shows', () => {
  for (const exercise of course) {
    const lines = briefLines(readBrief(exercise.brief), 46);
    expect(widest(lines)).toBeLessThanOrEqual(46);
    expect(lines.join('\n')).not.toMatch(/``|^#|\*\*/m);
    const wordsIn = (text) => stripVTControlCharacters(text).match(/[a-z]+/gi);
    expect(wordsIn(lines.join(' '))).toEqual(wordsIn(exercise.brief.replace(/```.*/g, '')));
  }
});
