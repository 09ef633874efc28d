import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const shim = (file) => fileURLToPath(new URL(`shims/${file}`, import.meta.url));

/** Shims for globals, which esbuild injects wherever one is named. */
export const globalShims = [shim('segmenter.mjs'), shim('yoga-globals.mjs'), shim('performance.mjs')];

/** Each does what we need of the module in less time, and may import the real one as `real:NAME`. */
const wrappers = new Map([
  ['string-width', shim('string-width.mjs')],
  ['@alcalzone/ansi-tokenize', shim('ansi-tokenize.mjs')],
  ['xstate', shim('xstate.mjs')],
  ['signal-exit', shim('signal-exit.mjs')],
  ['stack-utils', shim('stack-utils.mjs')],
  ['node:v8', shim('v8.mjs')],
]);

/** Modules of plain functions that are slow to load and not needed at start. */
const deferred = new Set(['node:child_process', 'node:crypto']);

const namesIn = async (module) =>
  Object.keys(await import(module)).filter((name) => /^[a-z]\w+$/i.test(name) && name !== 'default');

async function loadedOnCall(module) {
  const forward = (name) => `exports.${name} = (...given) => require('real:${module}').${name}(...given);`;
  return (await namesIn(module)).map(forward).join('\n');
}

/** Left alone, each file that imports a CommonJS module copies all its exports. This reads only those in use. */
async function asEsModule(module) {
  const exports = (await namesIn(module)).map(
    (name, nth) => `const e${nth} = /* @__PURE__ */ read('${name}'); export { e${nth} as ${name} };`,
  );
  return [
    `const whole = require('${module}'); const read = (name) => whole[name]; export default whole;`,
    ...exports,
  ].join('\n');
}

/** Ink's class for building a frame, with our quicker way for most rows. */
const inkOutput = (_, { real }) =>
  `import InkOutput from ${JSON.stringify(real)};
  import { joiningRows } from ${JSON.stringify(shim('ink-output.mjs'))};
  export default joiningRows(InkOutput);`;

/** The shims that are generated, by esbuild namespace. */
const generators = {
  deferred: loadedOnCall,
  'es-module': asEsModule,
  'ink-output': inkOutput,
  empty: () => 'export {};',
};

/** What some imports resolve to in the bundle. No dependency's own code is changed. */
export const shims = {
  name: 'shims',
  setup(build) {
    build.onResolve({ filter: /^[^.]/ }, ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData?.isReal) return undefined;
      if (wrappers.has(path)) return { path: wrappers.get(path) };
      if (path.startsWith('real:'))
        return build.resolve(path.slice('real:'.length), { kind, resolveDir, pluginData: { isReal: true } });
      if (deferred.has(path)) return { path, namespace: 'deferred' };
      if (kind === 'import-statement' && (isBuiltin(path) || /^react(\/|$)/.test(path)))
        return { path, namespace: 'es-module' };
      return undefined;
    });
    build.onResolve({ filter: /^\.\/output\.js$/ }, ({ importer, resolveDir }) =>
      /[\\/]ink[\\/]build[\\/]/.test(importer)
        ? { path: 'output', namespace: 'ink-output', pluginData: { real: join(resolveDir, 'output.js') } }
        : undefined,
    );
    // Ink's link to React's developer tools needs a package that is not installed.
    build.onResolve({ filter: /^\.\/devtools\.js$/ }, ({ path }) => ({ path, namespace: 'empty' }));
    for (const [namespace, generate] of Object.entries(generators)) {
      build.onLoad({ filter: /.*/, namespace }, async ({ path, pluginData }) => ({
        contents: await generate(path, pluginData),
        resolveDir: build.initialOptions.absWorkingDir,
      }));
    }
  },
};
