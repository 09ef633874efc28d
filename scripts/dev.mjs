import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { context } from 'esbuild';
import { buildOptions, copyCourse, projectRoot } from './bundle.mjs';

// `npm run dev -- ARGUMENTS` runs the program unminified, with React's warnings and with stack traces that name
// source files. A change to any file in it builds and starts it again.

// It is built under node_modules, so that it finds the packages that are not bundled.
const dist = join(projectRoot, 'node_modules/.cache/pavilion-dev');
const command = ['--enable-source-maps', '--stack-trace-limit=30', join(dist, 'pavilion.mjs')];
const env = { ...process.env, PAVILION_DEBUG: '1' };
const sayWaiting = (what) => console.error(`${what} Waiting for a change; Ctrl+C stops.`);
let running;

function start({ errors }) {
  // esbuild prints the errors itself.
  if (errors.length > 0) return sayWaiting('The build failed.');
  copyCourse(dist);
  const child = spawn(process.execPath, [...command, ...process.argv.slice(2)], { env, stdio: 'inherit' });
  running = child.on('exit', (code, signal) => child.killed || sayWaiting(`Ended with ${code ?? signal}.`));
}

/** The program hands the terminal back as it ends, and the next must not take it before then. */
async function stop() {
  const child = running;
  if (!child?.kill()) return;
  // A program that is stuck in a loop never gets to its signal handler.
  const timer = setTimeout(() => child.kill('SIGKILL'), 2000);
  await once(child, 'exit');
  clearTimeout(timer);
}

const restart = {
  name: 'restart',
  setup({ onStart, onEnd }) {
    onStart(stop);
    onEnd(start);
  },
};

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop().then(() => process.exit()));

rmSync(dist, { recursive: true, force: true });
const { marker, program } = buildOptions(dist, { development: true });
await (await context(marker)).watch();
await (await context({ ...program, plugins: [...program.plugins, restart] })).watch();
