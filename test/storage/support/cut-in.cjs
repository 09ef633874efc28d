// Loaded before the program. Just before it first tries for the lock named CUT_IN_AT, another copy runs
// to its end with the words in CUT_IN. That is the worst moment for a race, every time.

const { execFileSync } = require('node:child_process');
const fs = require('node:fs');

const { CUT_IN_AT: lock, CUT_IN: words, NODE_OPTIONS: _, ...env } = process.env;
const { mkdirSync } = fs;
let isDone = false;

fs.mkdirSync = (path, ...rest) => {
  if (!isDone && path.endsWith(lock)) {
    isDone = true;
    execFileSync(process.execPath, [process.argv[1], ...words.split(' ')], { env });
  }
  return mkdirSync(path, ...rest);
};
