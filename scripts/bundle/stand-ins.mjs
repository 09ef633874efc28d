import { createRequire, isBuiltin } from 'node:module';
import { fileURLToPath } from 'node:url';

const here = (file) => fileURLToPath(new URL(file, import.meta.url));
const written = (contents) => ({ path: contents, namespace: 'written' });

/** What some imports resolve to in the bundle. No dependency's own code is changed. */
export const standIns = {
  name: 'stand-ins',
  setup(build) {
    build.onResolve({ filter: /.*/ }, ({ path, kind, namespace }) => {
      if (path === 'string-width') return { path: here('./string-width.cjs') };
      if (path === 'real-string-width')
        return { path: createRequire(import.meta.url).resolve('string-width') };
      if (path.endsWith('/devtools.js')) return written('export {};');
      if (path.endsWith('app/open.tsx') && kind === 'dynamic-import') {
        return written("export const openApp = async (options) => (await loadPart('app')).openApp(options);");
      }
      // A part is a function, in which an import statement cannot stand.
      if (!isBuiltin(path)) return undefined;
      return namespace === 'written' ? { external: true } : written(`module.exports = require('${path}');`);
    });
    build.onLoad({ filter: /.*/, namespace: 'written' }, ({ path }) => ({ contents: path }));
  },
};
