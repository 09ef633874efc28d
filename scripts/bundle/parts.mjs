import { basename, resolve } from 'node:path';
import { build as bundle } from 'esbuild';

// A part is a bundle that the launcher loads at the first `import()` of its entry file. These esbuild plugins
// join the parts up. In the code that they generate, `launcher` is the object in launcher/main.cjs.

/** Turns each `import()` of another part's entry into a call of the launcher. */
export const lazyParts = (entries) => ({
  name: 'lazy-parts',
  setup(build) {
    const root = build.initialOptions.absWorkingDir;
    const partAt = new Map(Object.entries(entries).map(([part, entry]) => [resolve(root, entry), part]));
    const filter = new RegExp(`(${[...partAt.keys()].map((path) => basename(path)).join('|')})$`);
    build.onResolve({ filter }, ({ path, kind, resolveDir }) => {
      const part = kind === 'dynamic-import' && partAt.get(resolve(resolveDir, path));
      return part ? { path: part, namespace: 'part' } : undefined;
    });
    // A module that exports `then` is a promise to `import()`, which so resolves to the part's own exports.
    build.onLoad({ filter: /.*/, namespace: 'part' }, ({ path }) => ({
      contents: `export const then = (...handlers) => launcher.load('${path}').then(...handlers);`,
    }));
  },
});

/** The project's files that load with this entry, before any `import()`. */
export function filesLoadedWith(entry, { inputs }) {
  const files = new Set([entry]);
  for (const file of files) {
    for (const { path, kind } of inputs[file].imports)
      if (kind === 'import-statement' && /^(source|machines)\/.*\.tsx?$/.test(path)) files.add(path);
  }
  return files;
}

async function exportsOf(path) {
  const options = { bundle: true, packages: 'external', format: 'esm', loader: { '.py': 'text' } };
  const { metafile } = await bundle({ ...options, entryPoints: [path], write: false, metafile: true });
  return Object.values(metafile.outputs)[0].exports;
}

/**
 * Makes a part use the main part's copy of these files, and adds those that it needs to `borrowed`. With a copy
 * of its own, its InputError would be another class than the one that cli.ts catches.
 */
export const borrowFiles = (files, borrowed) => ({
  name: 'borrow-files',
  setup(build) {
    const fileAt = new Map(
      [...files].map((file) => [resolve(build.initialOptions.absWorkingDir, file), file]),
    );
    build.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
      const file = fileAt.get(path);
      if (!file) return undefined;
      borrowed.add(file);
      const borrow = (name, nth) =>
        `const e${nth} = launcher.sharedModules['${file}'].${name}; export { e${nth} as ${name} };`;
      return { contents: (await exportsOf(path)).map(borrow).join('\n') };
    });
  },
});

/** The code that a part starts from: it hands its entry's exports, and the files that it lends, to the launcher. */
export const startOfPart = (entry, lent = []) =>
  [
    `import * as entry from './${entry}'; partExports = entry;`,
    ...[...lent]
      .sort()
      .map(
        (file, nth) => `import * as m${nth} from './${file}'; launcher.sharedModules['${file}'] = m${nth};`,
      ),
  ].join('\n');
