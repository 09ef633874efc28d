#!/usr/bin/env node
const { readFileSync } = require('node:fs');
const { Script } = require('node:vm');
const { openCache } = require('./cache.cjs');

// The built program starts here. It compiles each part when that is first needed, with cached bytecode if it can.

/** It only picks a cache file, so a wrong guess does no harm. */
const likelyCommand = process.argv.slice(2).find((word) => /^[a-z]+$/.test(word)) ?? '';

const loading = new Map();
let compiled = [];
/** The command and options of this run, once the program has read them. */
let features = [];

function compile(part) {
  const filename = `${__dirname}/${part}.js`;
  const source = readFileSync(filename);
  const cache = openCache(filename, source, likelyCommand);
  const cached = cache.read();
  const script = new Script(source.toString('latin1'), { filename, cachedData: cached?.bytecode });
  compiled.push({ script, cache, covered: script.cachedDataRejected ? undefined : cached?.features });
  return script;
}

/**
 * V8 compiles a function when it is first called, so a cache holds only what has run so far. It is written
 * again, with all that it held, after the first successful use of each subcommand and option.
 */
function saveCaches() {
  if (process.exitCode) return;
  for (const { script, cache, covered } of compiled) {
    if (covered && features.every((feature) => covered.includes(feature))) continue;
    cache.write(script, [...new Set([...(covered ?? []), ...features])]);
  }
  compiled = [];
}

/** What a part can ask of the launcher. */
const launcher = {
  folder: __dirname,
  sharedModules: {},
  saveCaches,
  load(part) {
    if (!loading.has(part)) loading.set(part, compile(part).runInThisContext()(require, launcher));
    return loading.get(part);
  },
};

if (process.env.PAVILION_DEBUG) require('./source-maps.cjs').mapStackTraces(__dirname);
process.on('exit', saveCaches);
// An app that is killed as soon as it is seen would otherwise never get its cache.
process.once('frameReady', saveCaches);
launcher.load('main').then((main) => {
  features = main.featuresUsed;
});
