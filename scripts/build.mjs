import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { licenceNotices } from './bundle/licences.mjs';
import { standIns } from './bundle/stand-ins.mjs';

// docs/performance.md says why the program is two parts and a launcher.

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = resolve(process.argv[2] ?? root, 'dist');

/** Each part is one function, which the launcher calls. The app's is async, since Yoga awaits as it loads. */
async function bundle(entry) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: entry, resolveDir: root },
    absWorkingDir: root,
    bundle: true,
    write: false,
    metafile: true,
    minify: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    legalComments: 'none',
    define: {
      'process.env.NODE_ENV': '"production"',
      'process.env.DEV': '"false"',
      'import.meta.url': '"file:///"',
    },
    inject: ['./scripts/bundle/segmenter.mjs', './scripts/bundle/yoga-globals.mjs'],
    plugins: [standIns],
    banner: { js: '(async function (require, loadPart) {"use strict"; const partExports = {};' },
    footer: { js: 'return partExports; })' },
  });
  return { code: outputFiles[0].text, inputs: Object.values(metafile.outputs)[0].inputs };
}

function warmUp() {
  const cwd = mkdtempSync(join(tmpdir(), 'pavilion-build-'));
  try {
    execFileSync(process.execPath, [join(root, 'scripts/bundle/warm-up.cjs'), dist], {
      cwd,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

const parts = {
  commands: await bundle("import './source/cli.ts';"),
  app: await bundle("import { openApp } from './source/open-app.tsx'; partExports.openApp = openApp;"),
};

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist, { recursive: true });
for (const [name, { code }] of Object.entries(parts)) {
  // The launcher reads them as Latin-1, which is quicker than UTF-8, so anything else is escaped.
  const ascii = code.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  writeFileSync(join(dist, `${name}.js`), ascii);
}
warmUp();
const bundled = Object.values(parts).flatMap(({ inputs }) =>
  Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0),
);
writeFileSync(join(dist, 'LICENCES.txt'), licenceNotices(root, bundled));
copyFileSync(join(root, 'scripts/bundle/launcher.cjs'), join(dist, 'pavilion.cjs'));
chmodSync(join(dist, 'pavilion.cjs'), 0o755);
