import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { plantedOf, writeClass } from '../corpus/corpus.mjs';
import { row } from './report.mjs';
import { pavilion, probed, scratch, sideBySide, start, stockStart } from './tools.mjs';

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
  const programs = plantedOf(task);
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

/** A class hands in an exercise's answer twice for each starter, each copy a little different. */
function writeAttempts(exercise, file) {
  const [starter, answer] = [[], ['--answers']].map((options) => {
    const out = mkdtempSync(join(scratch, 'handout-'));
    execFileSync(process.execPath, pavilion('exercises', '--out', out, ...options));
    return readFileSync(join(out, exercise, file), 'utf8');
  });
  const folder = join(scratch, exercise);
  const pupil = (_, nth) => ({
    name: `pupil${100 + nth}`,
    code: `${nth % 3 ? answer : starter}# ${nth}\n`,
  });
  writeClass(folder, Array.from({ length: 30 }, pupil));
  return folder;
}

const markingTimes = (...what) => sideBySide(3, () => timeToMark(...what), stockStart);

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
async function markingMemory(task) {
  const peaks = [await peaksToMark(task, 300), await peaksToMark(task, 30)];
  return { parent: peaks.map(({ parent }) => parent), child: peaks.map(({ child }) => child) };
}

const classAt = (task) => async () =>
  row(`check ${task}: 30 programs`, await markingTimes(task, writePupils(task, 30), 30), 'ms', 3.5);

const classAtExercise = (name, file, limit) => async () =>
  row(`check ${name}: 30 programs`, await markingTimes(name, writeAttempts(name, file), 30), 'ms', limit);

export const marking = {
  async 'check-one'() {
    const program = join(writePupils('dice', 1), 'pupil100.py');
    row('check dice: one program', await markingTimes('dice', program, 1), 'ms', 0.6);
  },
  'check-dice': classAt('dice'),
  'check-characters': classAt('characters'),
  'check-encounter': classAt('encounter'),
  'check-exercise': classAtExercise('rounds-game', 'rounds-game.py', 3.5),
  'check-cricket': classAtExercise('cricket-referral', 'cricket.py', 6),
  async 'check-zips'() {
    row(
      'check dice: 30 zips in a zip',
      await markingTimes('dice', zipClass(writePupils('dice', 30)), 30),
      'ms',
      3.5,
    );
  },
  async 'check-feedback'() {
    const times = await markingTimes('encounter', writePupils('encounter', 30), 30, withFeedback);
    row('check encounter --feedback: 30 programs', times, 'ms', 4);
  },
  async 'check-memory'() {
    const { parent, child } = await markingMemory('encounter');
    row('check: peak memory for 300 pupils, and 30', parent, 'MB', 1.5);
    row("  the same for Python's process", child, 'MB', 1.5);
  },
};
