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
  const handedIn = mkdtempSync(join(tmpdir(), 'pavilion-'));
  writeClass(handedIn, programs);
  const words = [builtProgram(), 'check', task, handedIn, '--json'];
  const { results } = JSON.parse(spawnSync(process.execPath, words, { maxBuffer: 2 ** 27 }).stdout);
  rmSync(handedIn, { recursive: true });

  const resultOf = (name) => results.find(({ pupil }) => pupil === name);
  const missed = programs.filter(({ name, truth }) => resultOf(name).verdict !== truth);
  console.log(`${task}: ${programs.length - missed.length} of ${programs.length} are right`);
  for (const { name, truth } of missed)
    console.log(`${name}: ${resultOf(name).verdict}, not ${truth}. ${resultOf(name).summary}`);
  console.log(`${scoreLines(withOneLineChanged(programs), resultOf).story}\n`);
}
