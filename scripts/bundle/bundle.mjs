import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { licenceNotices } from './licences.mjs';
import { borrowFiles, filesLoadedWith, lazyParts, startOfPart } from './parts.mjs';
import { globalShims, shims } from './shims.mjs';

// docs/performance.md says why the program is a launcher and parts.

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url));

/** The entry of each part. `main` runs at every start, and each other at the first `import()` of its entry. */
export const projectParts = {
  main: 'source/cli.ts',
  commands: 'source/commands/declare.ts',
  app: 'source/open-app.tsx',
  worksheet: 'source/classroom/commands/worksheet.ts',
  records: 'source/commands/records.ts',
  marking: 'source/classroom/check-programs.ts',
  check: 'source/classroom/commands/check.ts',
};

/** The launcher reads a part as Latin-1, which is quicker than UTF-8, so anything else is escaped. */
const toAscii = (code) =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

function commonOptions(root, development) {
  const { dependencies = {} } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  return {
    absWorkingDir: root,
    // Nothing is written there. It makes the source maps name files from the project's root.
    outdir: root,
    write: false,
    bundle: true,
    metafile: true,
    minify: !development,
    // Short lines keep a source map true after `toAscii` has lengthened one.
    lineLimit: development ? 0 : 500,
    platform: 'node',
    target: 'node20',
    legalComments: 'none',
    loader: { '.py': 'text' },
    // npm installs these beside the program. All else is a devDependency, and is bundled.
    external: Object.keys(dependencies),
  };
}

/** Each part is one function, which the launcher calls. It is async, since Yoga awaits as it loads. */
function partOptions(root, development) {
  return {
    ...commonOptions(root, development),
    format: 'esm',
    // Code that runs through `vm` has no `import()`, so esbuild uses `require` for what is not bundled.
    supported: { 'dynamic-import': false },
    sourcemap: 'external',
    sourcesContent: false,
    define: {
      'process.env.NODE_ENV': development ? '"development"' : '"production"',
      'process.env.DEV': '"false"',
      'import.meta.url': '"file:///"',
      'import.meta.dirname': 'launcher.folder',
    },
    inject: globalShims,
    banner: { js: '(async function (require, launcher) {"use strict"; let partExports;' },
    footer: { js: 'return partExports; })' },
  };
}

async function bundleParts(root, parts, development) {
  const bundlePart = (name, { lent, plugins = [] } = {}) =>
    build({
      ...partOptions(root, development),
      stdin: { contents: startOfPart(parts[name], lent), resolveDir: root },
      entryNames: name,
      plugins: [lazyParts(parts), shims, ...plugins],
    });

  // The main part is bundled twice: to learn what it can lend, and then to lend what the others borrowed.
  const lendable = filesLoadedWith(parts.main, (await bundlePart('main')).metafile);
  const borrowed = new Set();
  const others = await Promise.all(
    Object.keys(parts)
      .filter((name) => name !== 'main')
      .map((name) => bundlePart(name, { plugins: [borrowFiles(lendable, borrowed)] })),
  );
  return [await bundlePart('main', { lent: borrowed }), ...others];
}

const bundleLauncher = (root, development) =>
  build({
    ...commonOptions(root, development),
    entryPoints: { pavilion: fileURLToPath(new URL('launcher/main.cjs', import.meta.url)) },
    outExtension: { '.js': '.cjs' },
  });

export const markerEntry = 'source/classroom/python/child.ts';

/** The child process of `pavilion check`. It runs under Node's permission model, so it has no launcher and no cache. */
const bundleMarker = (root, development) =>
  build({
    ...commonOptions(root, development),
    entryPoints: { marker: markerEntry },
    format: 'esm',
    outExtension: { '.js': '.mjs' },
  });

const filesBundledIn = ({ metafile }) =>
  Object.values(metafile.outputs).flatMap(({ inputs }) =>
    Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0),
  );

/** Builds the program into the folder `dist`, and gives the path of its launcher. */
export async function buildProgram(
  dist,
  { root = projectRoot, parts = projectParts, development = false } = {},
) {
  const bundles = [
    ...(await bundleParts(root, parts, development)),
    await bundleLauncher(root, development),
    await bundleMarker(root, development),
  ];
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist, { recursive: true });
  writeFileSync(join(dist, 'LICENCES.txt'), licenceNotices(root, bundles.flatMap(filesBundledIn)));
  for (const { path, text } of bundles.flatMap(({ outputFiles }) => outputFiles))
    writeFileSync(join(dist, basename(path)), toAscii(text), { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  return join(dist, 'pavilion.cjs');
}
