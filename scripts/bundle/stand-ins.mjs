import { createRequire, isBuiltin } from 'node:module';
import { fileURLToPath } from 'node:url';

const require = createRequire(import.meta.url);
const here = (file) => fileURLToPath(new URL(file, import.meta.url));
const written = (contents) => ({ path: contents, namespace: 'written' });

/** Each gives the same results as the package, which it imports as `real:NAME`, in less time. */
const wrappers = new Map([
  ['string-width', './string-width.mjs'],
  ['@alcalzone/ansi-tokenize', './ansi-tokenize.mjs'],
]);

/** Modules that are slow to load and not needed at start, with the functions that are used of each. */
const deferred = new Map([
  ['proper-lockfile', ['lockSync']],
  ['atomically', ['writeFileSync']],
  ['node:v8', ['setFlagsFromString']],
  ['node:child_process', ['execFileSync', 'spawn']],
]);

const loadedOnCall = (module) =>
  deferred
    .get(module)
    .map((name) => `exports.${name} = (...given) => require('${module}').${name}(...given);`)
    .join('\n');

/** Left alone, each file that imports a CommonJS module copies all its exports. This reads only those in use. */
function asModule(module) {
  const names = Object.keys(require(module)).filter((name) => /^[a-z]\w+$/i.test(name));
  const exports = names.map(
    (name, nth) => `const e${nth} = /* @__PURE__ */ read('${name}'); export { e${nth} as ${name} };`,
  );
  return [
    `const whole = require('${module}'); const read = (name) => whole[name]; export default whole;`,
    ...exports,
  ].join('\n');
}

/** What some imports resolve to in the bundle. No dependency's own code is changed. */
export const standIns = {
  name: 'stand-ins',
  setup(build) {
    build.onResolve({ filter: /.*/ }, ({ path, kind, namespace }) => {
      if (wrappers.has(path)) return { path: here(wrappers.get(path)) };
      if (path.startsWith('real:'))
        return { path: fileURLToPath(import.meta.resolve(path.slice('real:'.length))) };
      if (path === './devtools.js') return written('export {};');
      if (path.endsWith('open-app.tsx') && kind === 'dynamic-import') {
        return written("export const openApp = async (options) => (await loadPart('app')).openApp(options);");
      }
      if (deferred.has(path) && namespace !== 'written') return written(loadedOnCall(path));
      if (kind === 'import-statement' && (isBuiltin(path) || /^react(\/|$)/.test(path)))
        return written(asModule(path));
      return undefined;
    });
    build.onLoad({ filter: /.*/, namespace: 'written' }, ({ path }) => ({
      contents: path,
      resolveDir: here('.'),
    }));
  },
};
