import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildProgram, projectRoot } from './bundle.mjs';

// `npm run dev -- ARGUMENTS` runs the program unminified, with React's warnings and with stack traces that name
// source files. A change in source/ or machines/ builds and starts it again.

// Under node_modules, so that the program finds the packages that are not bundled.
const folder = join(projectRoot, 'node_modules/.cache/pavilion-dev');
const env = { ...process.env, PAVILION_DEBUG: '1' };
const sourceFile = /^[^.].*\.(tsx?|py|md|txt|json)$/;
/** An editor saves in several steps. */
const settleMs = 50;

const foldersIn = (parent) => [
  parent,
  ...readdirSync(parent, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => foldersIn(join(parent, name))),
];

/** Each folder has its own watcher, since a recursive one on Linux loses a file that is saved by renaming. */
function nextChange() {
  const folders = ['source', 'machines'].flatMap((name) => foldersIn(join(projectRoot, name)));
  return new Promise((resolve) => {
    const watchers = folders.map((path) =>
      watch(path, (_, name) => {
        if (!sourceFile.test(name)) return;
        for (const watcher of watchers) watcher.close();
        resolve();
      }),
    );
  });
}

const sayWaiting = (what) => console.error(`${what} Waiting for a change; Ctrl+C stops.`);

/** Gives the running program, or undefined if the build failed. */
async function start() {
  try {
    const entry = await buildProgram(join(folder, 'dist'), { development: true });
    const args = ['--enable-source-maps', '--stack-trace-limit=30', entry, ...process.argv.slice(2)];
    const child = spawn(process.execPath, args, { env, stdio: 'inherit' });
    return child.on('exit', (code, signal) => child.killed || sayWaiting(`Ended with ${code ?? signal}.`));
  } catch (error) {
    // esbuild has printed its own errors.
    sayWaiting(error.errors ? 'The build failed.' : `The build failed: ${error.message}.`);
    return undefined;
  }
}

/** The program hands the terminal back as it ends, and the next must not take it before then. */
async function stop(child) {
  if (!child?.kill()) return;
  // A program that is stuck in a loop never gets to its signal handler.
  const timer = setTimeout(() => child.kill('SIGKILL'), 2000);
  await once(child, 'exit');
  clearTimeout(timer);
}

let running;
for (const signal of ['SIGINT', 'SIGTERM'])
  process.on(signal, () => stop(running).then(() => process.exit()));

for (;;) {
  const change = nextChange();
  running = await start();
  await change;
  await Promise.all([stop(running), sleep(settleMs)]);
}
