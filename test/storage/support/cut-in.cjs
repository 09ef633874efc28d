// Loaded before the program. Just before it first claims the file named CUT_IN_AT, another copy runs
// to its end with the words in CUT_IN. That is the worst moment for a race, every time.

const { execFileSync } = require('node:child_process');
const fs = require('node:fs');

const { CUT_IN_AT: file, CUT_IN: words, NODE_OPTIONS: _, ...env } = process.env;
const { openSync } = fs;
let isDone = false;

fs.openSync = (path, ...rest) => {
  if (!isDone && String(path).includes(file) && String(path).endsWith('.lock')) {
    isDone = true;
    execFileSync(process.execPath, [process.argv[1], ...words.split(' ')], { env });
  }
  return openSync(path, ...rest);
};
