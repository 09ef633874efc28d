const fs = require('node:fs');
const { basename, join } = require('node:path');
const { cacheFolder, isPrivate, makePrivate } = require('./cache-folder.cjs');

// V8 checks little of the bytecode that it is given, and crashes on the rest. So we check it all. A cache file is:
//
//   a line of the features that it covers, a line naming the Node that made it, the source, the bytecode twice
//
// Whole copies do the work of checksums, since comparing them is far quicker than loading zlib or crypto.

const extension = '.v8cache';
const keepForMs = 30 * 24 * 60 * 60 * 1000;

/** A cache only saves time, so any failure to use one is the same as having none. */
function orNothing(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function withFile(path, flags, work) {
  const file = fs.openSync(path, flags, 0o600);
  try {
    return work(file);
  } finally {
    fs.closeSync(file);
  }
}

/** Two builds of one Node release can differ, so the executable counts as well as its version. */
function nodeLine() {
  const { size, mtimeMs } = fs.statSync(process.execPath);
  return Buffer.from(`${[process.version, process.versions.v8, process.arch, size, mtimeMs].join(' ')}\n`);
}

/** Each install, Node and command has its own file, so that none replaces or loads another's bytecode. */
function nameFor(filename, command) {
  let hash = 0;
  for (const character of filename + process.execPath + command)
    hash = (hash * 31 + character.codePointAt(0)) >>> 0;
  return `${basename(filename, '.js')}-${process.version}-${hash.toString(16)}${extension}`;
}

/** Reading through one small buffer is several times quicker than filling fresh memory. */
const chunk = Buffer.allocUnsafe(64 * 1024);

function holdsAt(file, position, expected) {
  for (let done = 0; done < expected.length; done += chunk.length) {
    const wanted = expected.subarray(done, done + chunk.length);
    const length = fs.readSync(file, chunk, 0, wanted.length, position + done);
    if (!wanted.equals(chunk.subarray(0, length))) return false;
  }
  return true;
}

function readChecked(file, source) {
  const stats = fs.fstatSync(file);
  if (!isPrivate(stats)) return undefined;
  const [featureLine] = chunk.toString('latin1', 0, fs.readSync(file, chunk, 0, 4096, 0)).split('\n', 1);
  let at = featureLine.length + 1;
  for (const expected of [nodeLine(), source]) {
    if (!holdsAt(file, at, expected)) return undefined;
    at += expected.length;
  }
  const length = (stats.size - at) / 2;
  if (!Number.isInteger(length) || length === 0) return undefined;
  const bytecode = Buffer.allocUnsafe(length);
  const isWhole =
    fs.readSync(file, bytecode, 0, length, at) === length && holdsAt(file, at + length, bytecode);
  return isWhole ? { features: featureLine.split('\t'), bytecode } : undefined;
}

/** Clears what was left by Nodes and installs that are gone. One still in use is simply made again. */
function removeOld(folder) {
  for (const name of fs.readdirSync(folder).filter((each) => each.endsWith(extension))) {
    const path = join(folder, name);
    if (Date.now() - fs.statSync(path).mtimeMs > keepForMs) fs.unlinkSync(path);
  }
}

/** The cache of one part of the program. Neither method ever throws. */
function openCache(filename, source, command) {
  const folder = cacheFolder();
  if (!folder) return { read() {}, write() {} };
  const path = join(folder, nameFor(filename, command));

  function read() {
    if (!isPrivate(fs.statSync(folder))) return undefined;
    return withFile(path, 'r', (file) => readChecked(file, source));
  }

  function write(script, features) {
    if (!makePrivate(folder)) return;
    // Under a limit on file size, the write should fail and not end the process.
    process.on('SIGXFSZ', () => {});
    const temporary = `${path}.${process.pid}${extension}`;
    try {
      withFile(temporary, 'wx', (file) => {
        const bytecode = script.createCachedData();
        for (const piece of [`${features.join('\t')}\n`, nodeLine(), source, bytecode, bytecode])
          fs.writeFileSync(file, piece);
      });
      fs.renameSync(temporary, path);
    } catch {
      fs.unlinkSync(temporary);
    }
    removeOld(folder);
  }

  return { read: () => orNothing(read), write: (...given) => orNothing(() => write(...given)) };
}

module.exports = { openCache };
