import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { licenceNotices } from './licences.mjs';
import { pythonLibrary } from './python-library.mjs';
import { swapFor, swappedGlobals } from './swaps/index.mjs';

export const projectRoot = dirname(import.meta.dirname);

const swaps = {
  name: 'swaps',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^[^.]/ }, ({ path, importer }) => ({ path: swapFor(path, importer) })),
};

function commonOptions(outdir, development) {
  const { dependencies = {} } = JSON.parse(readFileSync(join(projectRoot, 'package.json'), 'utf8'));
  return {
    absWorkingDir: projectRoot,
    outdir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    minify: !development,
    metafile: true,
    legalComments: 'none',
    define: { 'process.env.NODE_ENV': development ? '"development"' : '"production"' },
    // npm installs these beside the program. All else is a devDependency, and is bundled.
    external: Object.keys(dependencies),
    // A CommonJS package calls `require` for Node's own modules, and an ES module has none.
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  };
}

/** Each `import()` starts a chunk, so a command loads neither Ink nor the other commands. */
const programOptions = (common) => ({
  ...common,
  entryPoints: { pavilion: 'source/cli.ts' },
  splitting: true,
  sourcemap: true,
  sourcesContent: false,
  plugins: [swaps],
  inject: swappedGlobals,
  // Ink's link to React's developer tools needs a package that is not installed. cli.ts keeps it switched off.
  external: [...common.external, './devtools.js'],
  // V8 builds the Unicode tables of a pattern literal as it parses the file, even if the pattern is never used.
  supported: { 'regexp-unicode-property-escapes': false, 'regexp-set-notation': false },
});

/** The child process of `pavilion check` has no chunks, since Node's permission model must name each file that it reads. */
const markerOptions = (common) => ({
  ...common,
  entryPoints: { marker: 'source/marker/python/child.ts' },
  plugins: [pythonLibrary],
  assetNames: '[name]',
});

export function buildOptions(dist, { development = false } = {}) {
  const common = commonOptions(dist, development);
  return { marker: markerOptions(common), program: programOptions(common) };
}

const filesBundledIn = ({ metafile }) =>
  Object.values(metafile.outputs).flatMap(({ inputs }) =>
    Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0),
  );

/** The program reads its own course from plain files, as it reads a teacher's. */
export const copyCourse = (dist) =>
  cpSync(join(projectRoot, 'source/course'), join(dist, 'course'), { recursive: true });

export async function buildProgram(dist) {
  rmSync(dist, { recursive: true, force: true });
  copyCourse(dist);
  const { marker, program } = buildOptions(dist);
  // The program comes last, so that a failed build never leaves an entry to start.
  const bundles = [await build(marker), await build(program)];
  writeFileSync(join(dist, 'LICENCES.txt'), licenceNotices(projectRoot, bundles.flatMap(filesBundledIn)));
}
