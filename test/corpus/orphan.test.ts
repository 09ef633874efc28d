import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { builtProgram } from '../support/program.mjs';

const pyodide = dirname(createRequire(import.meta.url).resolve('pyodide/package.json'));
const files = [{ name: 'a.py', text: 'while True: pass' }];
const job = JSON.stringify({ task: 'dice', main: 'a.py', files });

/** The child writes straight to this test, so no broken pipe can end it. */
const parentCode = `
  const child = require('node:child_process').spawn(
    process.execPath, [...process.argv.slice(2), process.pid], { stdio: ['pipe', 'inherit', 'inherit'] });
  child.stdin.end(process.argv[1], () => console.log('spawned'));`;

it.each([
  ['while Python starts', 'spawned', ['spawned']],
  ["in a pupil's endless loop", 'ready', ['spawned', 'ready']],
])("the marker's child ends if its parent is killed %s", async (_, cue, lines) => {
  const marker = join(dirname(builtProgram()), '../dist/marker.mjs');
  const parent = spawn(process.execPath, ['-e', parentCode, job, marker, pyodide]);
  let output = '';
  for (const stream of [parent.stdout, parent.stderr])
    stream.on('data', (data) => {
      output += data;
      if (output.includes(cue)) parent.kill('SIGKILL');
    });
  // The pipes close only when the child has gone too.
  await once(parent, 'close');
  expect(output.trim().split('\n')).toEqual(lines);
});
