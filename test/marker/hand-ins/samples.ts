import { zipSync } from 'fflate';
import { looseEndsOf } from '../../../machines/classroom/hand-in.ts';
import { dice } from '../../../machines/classroom/tasks/dice/task.ts';
import { findHandIns } from '../../../source/marker/hand-ins/find.ts';
import { resultsOf } from '../../../source/marker/hand-ins/results.ts';
import { marksFrom } from '../../../source/marker/runs/result.ts';
import { builtIn } from '../../support/course.ts';
import { scratch } from '../../support/scratch.ts';

export const roller =
  'import random\nsides = int(input("Sides? "))\nprint(sides, random.randint(1, sides))\n';
export const usesTools = 'import tools\nprint(tools.throw(int(input("Sides? "))))\n';
export const tools = 'import random\ndef throw(sides):\n    return random.randint(1, sides)\n';
export const characters = 'import random\nname = input()\nprint("strength", random.randint(1, 12))\n';
export const picture = Buffer.from('\x89PNG\r\n\x1a\n\0\0', 'latin1');

export const zip = (files, options = {}) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])),
      options,
    ),
  );

const schemas = 'http://schemas.openxmlformats.org';

/** A Word document with this XML as its body. */
export const wordBody = (body: string) =>
  zip({
    '[Content_Types].xml': `<Types xmlns="${schemas}/package/2006/content-types"/>`,
    'word/document.xml': `<w:document xmlns:w="${schemas}/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
  });

export const word = (text: string) =>
  wordBody(text.replace(/(.*)\n/g, '<w:p><w:r><w:t xml:space="preserve">$1</w:t></w:r></w:p>'));

export const notebook = (...cells: string[]) =>
  JSON.stringify({ cells: cells.map((source) => ({ cell_type: 'code', source })) });

export const failing = (got: string) => marksFrom(dice.rules, { runs: { verdict: 'fail', got } });

export const passing = marksFrom(
  dice.rules,
  Object.fromEntries(Object.keys(dice.rules).map((rule) => [rule, { verdict: 'pass' }])),
);

/** All that `check dice` does, but with these marks in place of running Python. */
export async function dryRun(
  paths: string[],
  { names = undefined, tasks = [dice], ...options } = {},
  marks = failing('It is wrong.'),
) {
  const work = await findHandIns(paths, { course: builtIn, list: names && { names, notes: [] }, ...options });
  const results = [];
  const mark = async (task, source) => (typeof marks === 'function' ? marks(task, source) : marks);
  for (const handIn of work.handIns) results.push(...(await resultsOf(tasks, work.course, handIn, mark)));
  return { results, ...looseEndsOf(work, results) };
}

/** Writes the files in a folder, and reads it. A list of names stands for a dice roller under each. */
export async function handIn(files, { top = 'class', marks = undefined, ...options } = {}) {
  const entries = Array.isArray(files) ? files.map((name) => [name, roller]) : Object.entries(files);
  const folder = scratch(Object.fromEntries(entries.map(([name, content]) => [`${top}/${name}`, content])));
  const found = await dryRun([folder.path(top)], options, marks);
  const plain = JSON.parse(JSON.stringify(found).replaceAll(`${folder.path(top)}/`, ''));
  return { ...plain, marked: plain.results.map(({ pupil, program }) => `${pupil}: ${program}`) };
}
