import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { judgedBy } from '../../../machines/classroom/course.ts';
import { exerciseOf } from '../../support/course.ts';
import { builtProgram } from '../../support/program.mjs';

/** Gives the marker's reply to each job, from one start of Python. */
export function runJobs(jobs) {
  const words = [
    join(builtProgram(), '../../dist/marker.mjs'),
    resolve('node_modules/pyodide'),
    `${process.pid}`,
  ];
  const options = {
    input: `${jobs.map((job) => JSON.stringify(job)).join('\n')}\n`,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  } as const;
  const { stdout, stderr, status } = spawnSync(process.execPath, words, options);
  if (status !== 0) throw new Error(stderr);
  const [_ready, ...replies] = stdout.trim().split('\n');
  return replies.map((line) => JSON.parse(line));
}

/** Marks each `{exercise, code}` with one start of Python, where `check` would need one for each exercise. */
export function markAtExercises(attempts) {
  const jobs = attempts.map(({ exercise, code }) => {
    const { fileName, data } = exerciseOf(exercise);
    return {
      ...judgedBy(exerciseOf(exercise)),
      main: fileName,
      files: [{ name: fileName, text: code }, ...data],
    };
  });
  return runJobs(jobs);
}
