import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { programsOf, writeClass } from '../corpus/corpus.mjs';
import { pavilion, scratch, sideBySide, start } from './tools.mjs';

async function timeToMark(task, path, programs) {
  const program = start(pavilion('check', task, path, '--out', join(scratch, 'report.html')));
  const { ms } = await program.until(`, ${programs} program`);
  await program.exited;
  return ms;
}

/** Zips a class as Moodle does, where each pupil has handed in a zip. */
function zipClass(folder) {
  const entries = readdirSync(folder).map((name, nth) => [
    `${name.replace('.py', '')}_${4100 + nth}_assignsubmission_file_/work.zip`,
    zipSync({ 'main.py': readFileSync(join(folder, name)) }),
  ]);
  writeFileSync(`${folder}.zip`, zipSync(Object.fromEntries(entries)));
  return `${folder}.zip`;
}

/** The times to mark a class of 30 and its first pupil alone. The class has each style, right and with two faults. */
export function markingTimes(task, { zipped = false } = {}) {
  const programs = programsOf('styles', task);
  const correct = programs.filter(({ fault }) => !fault);
  const pupils = correct.flatMap((each, nth) => {
    const faulty = programs.filter(({ style, fault }) => fault && style === each.style);
    return [each, faulty[nth % faulty.length], faulty[(nth + 5) % faulty.length]];
  });
  const folder = join(scratch, task);
  writeClass(folder, pupils.slice(0, 30));
  const path = zipped ? zipClass(folder) : folder;
  return sideBySide(
    3,
    () => timeToMark(task, path, 30),
    () => timeToMark(task, join(folder, `${pupils[0].name}.py`), 1),
  );
}
