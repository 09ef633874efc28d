import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { scratch } from '../../support/scratch.ts';
import { isSoak } from '../../support/soak.ts';
import { characters, dryRun, notebook, picture, roller, tools, usesTools, zip } from './samples.ts';

const names = `Asha Khan|Ben|ben_task1|Asha Khan - task 2|dice|dice (1)|dice v2 final|main|tools|Task 1|10B|Version 1|Version 2|
Submitted files|Working files|old|notes|pupil01|Cleo Diaz_41_assignsubmission_file_|khanasha_311_9001_dice-1|odd.wrong-die|🎲`;
const stem = fc.constantFrom(...names.split(/\|\n?/));
const extension = fc.constantFrom(
  '.py',
  '.py',
  '.py',
  '.txt',
  '.py.txt',
  '.csv',
  '.pdf',
  '.ipynb',
  '.7z',
  '.java',
  '.zip',
);
const content = fc.constantFrom(
  roller,
  usesTools,
  tools,
  characters,
  picture,
  notebook(roller),
  '',
  'open("notes.txt")',
);
const clutter = ['Thumbs.db', '.DS_Store'];
const file = fc.record({
  name: fc.oneof(
    { weight: 9, arbitrary: fc.tuple(stem, extension).map((parts) => parts.join('')) },
    fc.constantFrom(...clutter),
  ),
  content,
});
const { entries: tree } = fc.letrec((tie) => ({
  entries: fc.uniqueArray(fc.oneof({ maxDepth: 3 }, file, tie('folder')), {
    minLength: 1,
    maxLength: 4,
    selector: ({ name }) => name,
  }),
  folder: fc.record({
    name: fc.tuple(stem, fc.constantFrom('', '', '.zip')).map((parts) => parts.join('')),
    entries: tie('entries'),
  }),
}));

/** What to write: a folder whose name ends in .zip is written as a zip. */
const written = (entries) =>
  entries.flatMap(({ name, content, entries: inner }) => {
    if (!inner) return [[name, content]];
    if (name.endsWith('.zip')) return [[name, zip(Object.fromEntries(written(inner)))]];
    return written(inner).map(([path, bytes]) => [`${name}/${path}`, bytes]);
  });

const pathsIn = (folder, entries) =>
  entries.flatMap(({ name, entries: inner }) =>
    inner ? pathsIn(join(folder, name), inner) : clutter.includes(name) ? [] : [join(folder, name)],
  );

it('every file is marked, used by a marked program, clutter, or listed once as unused', async () => {
  const property = fc.asyncProperty(tree, fc.boolean(), async (entries, hasList) => {
    const top = [{ name: 'class', entries: [...entries, { name: 'Zed Young.py', content: roller }] }];
    const folder = scratch(Object.fromEntries(written(top)));
    const { results, unused } = await dryRun(
      [folder.path('class')],
      hasList ? { names: ['Asha Khan', 'Ben Li'] } : {},
    );
    const files = pathsIn(folder.root, top);
    const programs = results.map(({ program }) => program);
    // The result of an empty folder has the folder as its program.
    const used = new Set([
      ...programs.filter((path) => files.includes(path)),
      ...results.flatMap(({ uses }) => uses),
    ]);
    const listed = unused.map(({ path }) => path).filter((path) => files.includes(path));
    expect([...used, ...listed].sort()).toEqual(files.sort());
    expect(new Set(programs).size).toBe(programs.length);
    for (const { reason } of unused) expect(reason).toMatch(/^(?!undefined).+\.$/);
  });
  await fc.assert(property, { seed: 1, numRuns: isSoak ? 1000 : 60 });
});
