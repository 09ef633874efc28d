import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { programsOf, writeClass } from '../corpus/corpus.mjs';
import { pavilion, probed, scratch, sideBySide, start } from './tools.mjs';

const withFeedback = ['--feedback', join(scratch, 'feedback')];

async function timeToMark(task, path, programs, more = []) {
  const program = start(pavilion('check', task, path, '--out', join(scratch, 'report.html'), ...more));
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

/** A class has each style, right and with two faults. A larger one has them over again, each copy a little different. */
function writePupils(task, count) {
  const programs = programsOf('styles', task);
  const correct = programs.filter(({ fault }) => !fault);
  const thirty = correct.flatMap((each, nth) => {
    const faulty = programs.filter(({ style, fault }) => fault && style === each.style);
    return [each, faulty[nth % faulty.length], faulty[(nth + 5) % faulty.length]];
  });
  const pupils = Array.from({ length: count }, (_, nth) => ({
    name: `pupil${100 + nth}`,
    code: `${thirty[nth % 30].code}# Pupil ${nth}\n`,
  }));
  const folder = join(scratch, `${task}-${count}`);
  writeClass(folder, pupils);
  return folder;
}

/** The times to mark a class of 30, and its first pupil alone with no feedback. */
export function markingTimes(task, { zipped = false, feedback = false } = {}) {
  const folder = writePupils(task, 30);
  const path = zipped ? zipClass(folder) : folder;
  return sideBySide(
    3,
    () => timeToMark(task, path, 30, feedback ? withFeedback : []),
    () => timeToMark(task, join(folder, 'pupil100.py'), 1),
  );
}

/** The probe cannot be loaded into the marker's child, so `ps` is asked for its size. */
function childMb(parent) {
  const rows = execFileSync('ps', ['-A', '-o', 'ppid=,rss='], { encoding: 'utf8' }).trim().split('\n');
  const child = rows.map((row) => row.trim().split(/ +/).map(Number)).find(([ppid]) => ppid === parent);
  return (child?.[1] ?? 0) / 1024;
}

async function peaksToMark(task, count) {
  const outs = ['report.html', 'marks.csv'].flatMap((name) => ['--out', join(scratch, name)]);
  const program = probed(pavilion('check', task, writePupils(task, count), ...outs, ...withFeedback));
  let child = 0;
  const watch = setInterval(() => {
    child = Math.max(child, childMb(program.child.pid));
  }, 200);
  const { peakMb } = await program.atExit();
  clearInterval(watch);
  if (!program.output().includes(`, ${count} programs`)) throw new Error(`${count} pupils were not marked`);
  return { parent: peakMb, child };
}

/** The peak memory of each process, for 300 pupils and for 30. */
export async function markingMemory(task) {
  const peaks = [await peaksToMark(task, 300), await peaksToMark(task, 30)];
  return { parent: peaks.map(({ parent }) => parent), child: peaks.map(({ child }) => child) };
}
