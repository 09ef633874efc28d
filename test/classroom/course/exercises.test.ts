import { spawnSync } from 'node:child_process';
import { rmSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { course } from '../../support/course.ts';
import { chunksWith, copyProgram } from '../../support/program.mjs';
import { scratch } from '../../support/scratch.ts';

describe('pavilion exercises', () => {
  it('lists the course in order, and writes nothing', () => {
    const folder = scratch();
    expect(folder.json('exercises')).toEqual({
      exercises: course.map(({ name, title }) => ({ name, title })),
    });
    expect(folder.run('exercises').stdout).toMatch(/^dice-faces +The six that never comes$/m);
    expect(folder.list()).toEqual([]);
  });

  it.each([
    ['starter', []],
    ['answer', ['--answers']],
  ])('writes each %s with its data and its brief', (kind, flags) => {
    const folder = scratch();
    folder.json('exercises', '--out', 'new/course', ...flags);
    for (const exercise of course) {
      const { fileName, data, [kind]: text } = exercise;
      const files = [{ name: fileName, text }, ...data];
      const within = `new/course/${exercise.name}`;
      expect(folder.list(within)).toEqual([...files.map(({ name }) => name), 'brief.html'].sort());
      expect(files.map(({ name }) => ({ name, text: folder.read(`${within}/${name}`) }))).toEqual(files);
    }
    expect(folder.read('new/course/dice-faces/brief.html')).toMatch(
      /<h1>The six that never comes<\/h1>.*<li>The user chooses a die by typing <code>4<\/code>/s,
    );
  });

  it('never writes over a file or through a link, and says which answers are not there', () => {
    const folder = scratch({ 'w/dice-faces/dice.py': 'mine', 'w/dice-again/brief.html': '' });
    symlinkSync(folder.path('elsewhere.py'), folder.path('w/dice-again/dice.py'));
    const { status, stdout } = folder.run('exercises', '--out', 'w', '--answers');
    expect([status, stdout]).toEqual([
      0,
      expect.stringContaining(
        'Kept 3 files that were there, even if the course has changed since. So 2 answers',
      ),
    ]);
    expect([folder.read('w/dice-faces/dice.py'), folder.read('w/dice-again/brief.html')]).toEqual([
      'mine',
      '',
    ]);
    expect(folder.list()).toEqual(['w']);
  });

  it.each([
    ['--answers', 2, 'needs --out'],
    ['--out file', 2, '--out needs a folder, and "file" is a file'],
    ['--out blocked', 1, 'part of its path is not a folder'],
  ])('refuses "%s"', (words, code, message) => {
    const folder = scratch({ file: '', 'blocked/dice-again': '' });
    const { status, stderr } = folder.run('exercises', ...words.split(' '));
    expect([status, stderr]).toEqual([code, expect.stringContaining(message)]);
  });
});

it('a short command needs neither the course, nor YAML, nor Markdown, nor the judges', () => {
  const folder = scratch();
  const start = copyProgram(folder.root);
  const chunks = ['markedjs', 'TAB_AS_INDENT', 'There is no judge named'].map(chunksWith);
  expect(chunks).not.toContainEqual([]);
  for (const name of ['course', ...chunks.flat()])
    rmSync(folder.path(`dist/${name}`), { force: true, recursive: true });
  expect(
    spawnSync(process.execPath, [start, 'roll', '6'], { cwd: folder.root, env: folder.env }).status,
  ).toBe(0);
});
