#!/usr/bin/env node
const { existsSync } = require('node:fs');
const { join } = require('node:path');

// `npm start` and the installed command. npm builds the program as it installs, unless told to ignore scripts.

const launcher = join(__dirname, '../dist/pavilion.cjs');
const canBuild = () =>
  ['build.mjs', '../node_modules/esbuild'].every((path) => existsSync(join(__dirname, path)));

if (existsSync(launcher)) {
  require(launcher);
} else if (canBuild()) {
  import('./bundle/bundle.mjs').then(({ buildProgram }) => buildProgram(join(launcher, '..'))).then(require);
} else {
  console.error('pavilion: the program has not been built.');
  console.error('In the clone, run: npm ci && npm run build. Then start it, or pack and install it, again.');
  process.exitCode = 1;
}
