import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// Makes dist/python.zip: Pyodide's standard library and the marker's harness, with their bytecode. A stock start of
// Pyodide spends most of its time compiling the same modules.

const fromHere = (path) => join(import.meta.dirname, path);
const harnessFolder = fromHere('../source/marker/python/harness');
const cacheFolder = fromHere('../node_modules/.cache/pavilion-python');
const compiler = fromHere('compile-library.py');

/** Starts Python on `library`, or else on its own, and gives that library with `sources` and more bytecode in it. */
async function compile(library, sources) {
  const { loadPyodide } = await import('pyodide');
  const python = await loadPyodide({ stdLibURL: library, env: { PYTHONHASHSEED: '0' } });
  const globals = python.toPy({ sources });
  return python.runPython(readFileSync(compiler, 'utf8'), { globals }).toJs();
}

/**
 * Gives the path of a file that `make` made from these inputs. The file is named by their hash, so it cannot be
 * stale, and it gets that name only when it is whole.
 */
async function cached(kind, inputs, make) {
  const hash = createHash('sha256').update(JSON.stringify(inputs)).digest('hex');
  const name = `${kind}-${hash}.zip`;
  mkdirSync(cacheFolder, { recursive: true });
  const known = readdirSync(cacheFolder).filter((each) => each.startsWith(kind));
  if (!known.includes(name)) {
    const bytes = await make();
    const draft = join(cacheFolder, `draft-${randomUUID()}`);
    writeFileSync(draft, bytes, { flush: true });
    renameSync(draft, join(cacheFolder, name));
    for (const old of known) rmSync(join(cacheFolder, old), { force: true });
  }
  return join(cacheFolder, name);
}

/** The standard library is cached apart from the harness, since it takes far longer and seldom changes. */
async function buildLibrary(harnessFiles) {
  const { version } = await import('pyodide');
  const tools = [version, ...[import.meta.filename, compiler].map((file) => readFileSync(file, 'utf8'))];
  // No pupil is likely to give a module of their own the name of this package.
  const harness = Object.fromEntries(
    harnessFiles.map((name) => [`_marker/${name}`, readFileSync(join(harnessFolder, name), 'utf8')]),
  );
  const standard = () => cached('standard', tools, () => compile(undefined, {}));
  const whole = async () => compile(await standard(), { '_marker/__init__.py': '', ...harness });
  return readFileSync(await cached('whole', [tools, harness], whole));
}

/** With this esbuild plugin, importing `python.zip` puts that file beside the bundle, and gives its relative path. */
export const pythonLibrary = {
  name: 'python-library',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^python\.zip$/ }, ({ path }) => ({ path, namespace: 'built' }));
    onLoad({ filter: /^python\.zip$/, namespace: 'built' }, async () => {
      const names = readdirSync(harnessFolder).filter((name) => name.endsWith('.py'));
      const watched = { watchFiles: names.map((name) => join(harnessFolder, name)) };
      return buildLibrary(names).then(
        (contents) => ({ contents, loader: 'file', ...watched }),
        ({ message }) => ({ errors: [{ text: message }], ...watched }),
      );
    });
  },
};
