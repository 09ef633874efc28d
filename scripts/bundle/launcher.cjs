#!/usr/bin/env node
const { readFileSync } = require('node:fs');
const { Script } = require('node:vm');

function readIfThere(path) {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

/** Runs one part of the program, with the bytecode that the build left if it suits this Node. */
function load(part) {
  const filename = `${__dirname}/${part}.js`;
  const cachedData = readIfThere(`${__dirname}/${part}.${process.platform}-${process.arch}.cache`);
  return new Script(readFileSync(filename, 'latin1'), { filename, cachedData }).runInThisContext()(
    require,
    load,
  );
}

load('commands');
