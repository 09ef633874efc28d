#!/usr/bin/env node
const { existsSync } = require('node:fs');
const { join } = require('node:path');
const { enableCompileCache } = require('./compile-cache.cjs');

// `npm start` and the installed command. npm builds the program as it installs, unless told to ignore scripts.

const entry = join(__dirname, '../dist/pavilion.mjs');
const canBuild = () =>
  ['build.mjs', '../node_modules/esbuild'].every((path) => existsSync(join(__dirname, path)));

function start() {
  if (process.env.PAVILION_DEBUG) {
    process.setSourceMapsEnabled(true);
    Error.stackTraceLimit = 30;
  }
  enableCompileCache();
  require(entry);
}

if (existsSync(entry)) {
  start();
} else if (canBuild()) {
  import('./bundle.mjs').then(({ buildProgram }) => buildProgram(join(entry, '..'))).then(start);
} else {
  console.error('pavilion: the program has not been built.');
  console.error('In the clone, run: npm ci && npm run build. Then start it, or pack and install it, again.');
  process.exitCode = 1;
}
