import { dirname, resolve } from 'node:path';

// Quicker stand-ins with the same API, for the build and the tests. docs/performance.md gives what each saves.

const here = (file) => resolve(import.meta.dirname, file);

const swappedPackages = {
  'string-width': here('string-width.mjs'),
  '@alcalzone/ansi-tokenize': here('ansi-tokenize.mjs'),
};

/** Each of these files exports a global under its own name. */
export const swappedGlobals = [here('segmenter.mjs'), here('fetch.mjs')];

/** The file that an import gets in place of a package, if any. The swaps themselves get the real packages. */
export const swapFor = (name, importer) =>
  Object.hasOwn(swappedPackages, name) && resolve(dirname(importer)) !== import.meta.dirname
    ? swappedPackages[name]
    : undefined;
