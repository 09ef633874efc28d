import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import pty from '@lydell/node-pty';
import { pavilionPath, plainEnv } from '../support/pty.mjs';

export const here = (file) => fileURLToPath(new URL(file, import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), 'pavilion-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];
export const pavilion = (...args) => [
  pavilionPath,
  '--data-dir',
  mkdtempSync(join(scratch, 'data-')),
  ...args,
];
export const bareNode = ['-e', 'console.log("ready")'];
export const frameEnd = '\x1b[?2026l';

/** Node in a pty with no emulator behind it, which would add its own time to every figure. */
export function start(args, env) {
  const began = performance.now();
  const child = pty.spawn(process.execPath, args, {
    cols: 80,
    rows: 24,
    cwd: scratch,
    env: { ...plainEnv, ...env },
  });
  let seen = '';
  let waiting;
  child.onData((data) => {
    seen += data;
    waiting?.();
  });
  const exited = new Promise((resolve) =>
    child.onExit(({ exitCode }) => resolve({ exitCode, ms: performance.now() - began })),
  );

  /** Sends the keys, if any, and gives the time and the output up to the text. */
  function until(text, keys) {
    const from = keys ? performance.now() : began;
    if (keys) {
      seen = '';
      child.write(keys);
    }
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(`never saw ${JSON.stringify(text)} in ${seen.slice(-2000)}`)),
        120_000,
      );
      waiting = () => {
        if (!seen.includes(text)) return;
        clearTimeout(timer);
        waiting = undefined;
        resolve({ ms: performance.now() - from, output: seen });
      };
      waiting();
    });
  }
  const stop = () => {
    child.kill('SIGKILL');
    return exited;
  };
  return { child, until, exited, stop, output: () => seen };
}

export async function timeToExit(args) {
  const { exitCode, ms } = await start(args).exited;
  if (exitCode !== 0) throw new Error(`${args.join(' ')} failed`);
  return ms;
}

/** The baseline of the marker's rows is Pyodide as it comes, printing a line. */
export const stockStart = () => timeToExit([here('baseline-pyodide.mjs')]);

/** Ours and the baseline take turns, so that a busy moment falls on both. */
export async function sideBySide(runs, ours, baseline) {
  const [mine, theirs] = [[], []];
  for (let run = 0; run < runs; run++) {
    theirs.push(await baseline());
    mine.push(await ours());
  }
  return [median(mine), median(theirs)];
}

/** A program with probe.cjs loaded. */
export function probed(args, env) {
  const file = join(mkdtempSync(join(scratch, 'probe-')), 'reports');
  writeFileSync(file, '');
  const program = start(['--require', here('probe.cjs'), ...args], { ...env, PROBE_FILE: file });
  const reports = () =>
    readFileSync(file, 'utf8')
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  async function ask() {
    const before = reports().length;
    program.child.kill('SIGUSR2');
    while (reports().length === before) await sleep(10);
    return reports().at(-1);
  }
  return { ...program, ask, atExit: () => program.exited.then(() => reports().at(-1)) };
}

/** The median time from a key to the text. It then stops the program. */
export async function keyTimes(program, keys, text) {
  const times = [];
  for (const each of keys) {
    times.push((await program.until(text, each)).ms);
    await sleep(5);
  }
  await program.stop();
  return median(times);
}
