import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { builtProgram } from '../support/program.mjs';
import { programsOf, writeClass } from './corpus.mjs';
import { scoreLines, withOneLineChanged } from './lines.mjs';

// Scores the built marker on a fresh set that is laid out like programs/: node test/corpus/score.mjs FOLDER

const folder = process.argv[2];
for (const task of readdirSync(folder)) {
  const programs = programsOf(task, folder);
  const scratch = mkdtempSync(join(tmpdir(), 'pavilion-'));
  const handedIn = join(scratch, 'class');
  writeClass(handedIn, programs);
  // A folder of one style's relatives could be taken for one pupil's versions, so each has a path of its own.
  const paths = readdirSync(handedIn).map((name) => join(handedIn, name));
  const words = [builtProgram(), 'check', task, ...paths, '--one-pupil', '--json'];
  const { results } = JSON.parse(spawnSync(process.execPath, words, { maxBuffer: 2 ** 27 }).stdout);
  rmSync(scratch, { recursive: true });

  const resultOf = (name) => results.find(({ pupil }) => pupil === name);
  const missed = programs.filter(({ name, truth }) => resultOf(name).verdict !== truth);
  console.log(`${task}: ${programs.length - missed.length} of ${programs.length} are right`);
  for (const { name, truth } of missed)
    console.log(`${name}: ${resultOf(name).verdict}, not ${truth}. ${resultOf(name).summary}`);
  console.log(`${scoreLines(withOneLineChanged(programs), resultOf).story}\n`);
}
