// Run by the build in a scratch folder. It uses the program as people do, then keeps the bytecode that V8
// compiled on the way. Bytecode for all of the program would take longer to load than it saves.

const { readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const dist = process.argv[2];
const scripts = {};

function load(part) {
  scripts[part] ??= new Script(readFileSync(join(dist, `${part}.js`), 'latin1'));
  return scripts[part].runInThisContext()(require, load);
}

function call(...words) {
  process.argv = [process.execPath, 'pavilion', '--data-dir', '.', ...words];
  load('commands');
}

function keepBytecode() {
  for (const [part, script] of Object.entries(scripts)) {
    writeFileSync(join(dist, `${part}.${process.platform}-${process.arch}.cache`), script.createCachedData());
  }
  process.exit(0);
}

async function warmUp() {
  writeFileSync('HiScores.txt', 'Asha,12\n');
  for (const line of [
    'roll 6',
    'cricket',
    'characters A B',
    'encounter 22/14 10/11',
    'match --overs 1',
    'odds cricket',
  ]) {
    call(...line.split(' '));
    await new Promise(setImmediate);
  }
  Object.assign(process.stdin, { isTTY: true, setRawMode() {}, on: () => process.stdin });
  Object.assign(process.stdout, {
    isTTY: true,
    write: (text) => text.includes('Home') && setImmediate(keepBytecode),
  });
  call();
}

process.exitCode = 1;
warmUp();
