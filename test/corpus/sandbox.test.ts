import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { builtProgram } from '../support/program.mjs';
import { scratch } from '../support/scratch.ts';
import { plantedOf } from './corpus.mjs';

const correct = plantedOf('dice').find(({ name }) => name === 'plain-loop').code;

async function listen() {
  const connections = [];
  const server = createServer((socket) => connections.push(socket.destroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { port: server.address().port, connections };
}

// One class for all of it, since Python takes seconds to start.
it("a pupil's program reaches nothing outside its run, and ends alone at a limit", async () => {
  const folder = scratch({ 'teacher/marks.txt': 'the secret marks' });
  const { port, connections } = await listen();
  const [marks, made] = ['marks.txt', 'made.txt'].map((name) =>
    JSON.stringify(folder.path(`teacher/${name}`)),
  );
  const programs = {
    reads: `print(open(${marks}).read())`,
    writes: `open(${marks}, "w").write("changed")\nopen(${made}, "w").write("made")\n${correct}`,
    clears: `import os, subprocess\nos.system("touch " + ${made})\nsubprocess.run(["touch", ${made}])\n${correct}`,
    shell: `import posix\nposix.system("touch " + ${made})`,
    native: `import ctypes\nctypes.CDLL(None).system(("touch " + ${made}).encode())`,
    process: `import subprocess\nsubprocess.Popen(["touch", ${made}])`,
    socket: `import socket\nsocket.socket().connect(("127.0.0.1", ${port}))`,
    javascript: `import js\njs.fetch("http://127.0.0.1:${port}")`,
    bridge: `import _pyodide_core\n_pyodide_core.to_js(["text"])`,
    loop: 'while True:\n  try:\n    while True: pass\n  except BaseException: pass',
    output: 'while True:\n  try: print("again")\n  except BaseException: pass',
    memory: 'kept = []\nwhile True: kept.append("x" * 10**7)',
    disk: 'file = open("big", "w")\nwhile True: file.write("x" * 10**4)',
    throws: 'import random\nwhile True: random.shuffle([1, 2])',
    recursion: 'def again(): again()\nagain()',
    litter: [
      'import builtins, json, os, sys',
      'open("left.txt", "w").write("x"); open("/tmp/left.txt", "w").write("x")',
      'builtins.left = json.left = sys.modules["left"] = os.environ["LEFT"] = "x"',
      'os.chdir("/tmp")',
    ].join('\n'),
    next: [
      'import builtins, json, os, sys',
      'assert os.listdir(".") == [os.path.basename(__file__)] and os.listdir("/tmp") == []',
      'assert not (hasattr(builtins, "left") or hasattr(json, "left") or "left" in sys.modules or "LEFT" in os.environ)',
      correct,
    ].join('\n'),
  };
  const paths = Object.entries(programs).map(([name, code]) => {
    folder.write(`${name}/answer.py`, code);
    return `${name}/answer.py`;
  });

  const options = { cwd: folder.root, env: folder.env, maxBuffer: 2 ** 26 };
  const stdout = await new Promise((resolve) =>
    execFile(process.execPath, [builtProgram(), 'check', 'dice', ...paths, '--json'], options, (_, text) =>
      resolve(text),
    ),
  );
  const said = JSON.parse(stdout).results.map(({ program, verdict, summary }) => [
    program.split('/')[0],
    `${verdict}: ${summary}`,
  ]);
  const blocked = expect.stringMatching(/^unsure: It tried to reach outside Python/);
  expect(Object.fromEntries(said)).toEqual({
    reads: expect.stringMatching(/^unsure: It needs a file that is not with it/),
    writes: 'pass: Every rule holds.',
    clears: 'pass: Every rule holds.',
    shell: blocked,
    native: blocked,
    process: expect.stringMatching(/^unsure: It needs something that the embedded Python lacks/),
    socket: blocked,
    javascript: expect.stringMatching(/^unsure: It needs a module that is not here/),
    bridge: blocked,
    loop: 'fail: A loop never ends. It was stopped after running for 2 seconds.',
    output: 'fail: A loop never ends. It was stopped after printing 100,000 characters.',
    memory: 'fail: It was stopped at 256 MiB of memory.',
    disk: 'fail: A loop never ends. It was stopped after writing 4 MiB to files.',
    throws: 'fail: A loop never ends. It was stopped after running for 2 seconds.',
    recursion: expect.stringMatching(/^fail: It crashes at line 1: a function keeps calling itself/),
    litter: expect.stringMatching(/^unsure: It ends without asking/),
    next: 'pass: Every rule holds.',
  });
  expect(stdout).not.toContain('the secret marks');
  expect([folder.list('teacher'), folder.read('teacher/marks.txt'), folder.list('litter')]).toEqual([
    ['marks.txt'],
    'the secret marks',
    ['answer.py'],
  ]);
  expect(connections).toEqual([]);
});
