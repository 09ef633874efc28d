import { writeSync } from 'node:fs';
import { posix } from 'node:path';
import { createInterface } from 'node:readline';
import type { Example } from '../../../machines/classroom/course.ts';
import { at } from '../../../machines/lists.ts';
import { schemeByExample } from '../judges/by-example/judge.ts';
import { modelOf } from '../judges/by-example/model.ts';
import { schemeFor } from '../judges/course.ts';
import { remembered } from '../runs/cache.ts';
import { mark } from '../runs/mark.ts';
import { limits } from '../runs/program.ts';
import { isPythonFile } from './modules.ts';
import type { AnyJob, Job, TrialJob } from './protocol.ts';
import { openSandbox } from './sandbox.ts';
import { isBlameless } from './starter-lines.ts';
import { TimedOut, withTimeLimit } from './time-limit.ts';
import { tryOut } from './try-out.ts';

// The process in which pupils' programs run. It is built as dist/marker.mjs, and child-process.ts starts it.

/** If the parent has gone, this throws, and so the child ends too. */
function send(line: string): void {
  let rest = Buffer.from(`${line}\n`);
  while (rest.length > 0) rest = rest.subarray(writeSync(1, rest));
}

// Ctrl+C reaches this process too. It is ignored here, so that the parent does not blame the exit on a pupil's program.
process.on('SIGINT', () => {});

/** A parent that is killed cannot end this process, which then gets a new parent. Windows ends both by itself. */
function endIfOrphaned(): void {
  if (process.ppid !== Number(at(process.argv, 3))) process.kill(process.pid, 'SIGKILL');
}
setInterval(endIfOrphaned, 100).unref();

const sandbox = await openSandbox(at(process.argv, 2), endIfOrphaned);

/**
 * A timer for each run takes longer than the run. So all of a program's runs first share one limit, and only if
 * that is not enough are they made again, each with its own.
 */
function inTime<T>(work: (secondsEach?: number) => T, secondsEach?: number): T {
  try {
    return secondsEach ? work(secondsEach) : withTimeLimit(limits.seconds, work);
  } catch (error) {
    if (error instanceof TimedOut) return inTime(work, secondsEach ? 2 * secondsEach : limits.seconds);
    throw error;
  }
}

/** An answer is run once, for the whole class. A teacher may edit it many times while Python stays running. */
const modelFor = remembered((example: Example) => {
  sandbox.preload(example.answer.files);
  return inTime((seconds) => modelOf(sandbox.open(example.answer, seconds), example));
}, 100);

/** Files that a pupil's own runs left behind, or changed, would give their program a start that the answer lacks. */
const withDataOf = ({ answer }: Example, main: string, files: Job['files']) => [
  ...files.filter(({ name }) => isPythonFile(name)),
  ...answer.files
    .filter(({ name }) => !isPythonFile(name))
    .map(({ name, text }) => ({ name: posix.join(main, '..', name), text })),
];

function markJob({ task, example, texts, main, files }: Job) {
  const markScheme = example ? schemeByExample(example, modelFor(example)) : schemeFor(task);
  const source = { main, files: example ? withDataOf(example, main, files) : files };
  return inTime((seconds) =>
    mark(markScheme, {
      ...sandbox.open(source, seconds),
      isBlameless: texts && ((place) => isBlameless(texts, source, place)),
    }),
  );
}

const runTrial = ({ moves, seed, ...source }: TrialJob) =>
  inTime((seconds) => tryOut(sandbox.open(source, seconds), moves, seed), limits.seconds);

function replyTo(job: AnyJob) {
  if ('study' in job) {
    const { problem, shows, unreached } = modelFor(job.study);
    return { problem, shows, unreached };
  }
  sandbox.preload(job.files);
  return 'moves' in job ? runTrial(job) : markJob(job);
}

send('ready');
for await (const line of createInterface({ input: process.stdin })) {
  const reply = replyTo(JSON.parse(line));
  sandbox.clean();
  send(JSON.stringify(reply));
}
// Python's memory was restored without Pyodide's knowledge, so Pyodide's own clean-up must not run.
process.exit();
