import { spawn } from 'node:child_process';
import { closeSync, copyFileSync, mkdtempSync, openSync, realpathSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { PythonError } from '../../python-error.ts';
import { causeOf, errorCodeOf, orUndefined, tryTo } from '../../storage/file-error.ts';

// Finds the marker's child and Python, and starts them under Node's permission model.

/** The child may read this script, the library beside it and this folder, and nothing else. */
interface ChildCode {
  readonly script: string;
  readonly pyodide: string;
}

const pyodideFiles = ['pyodide.mjs', 'pyodide.asm.mjs', 'pyodide.asm.wasm', 'pyodide-lock.json'];
const libraryOf = (script: string) => join(dirname(script), 'python.zip');
const filesOf = ({ script, pyodide }: ChildCode) => [
  script,
  libraryOf(script),
  ...pyodideFiles.map((name) => join(pyodide, name)),
];

/** Runs `work`, and turns a system error into a PythonError, which `explain` words from the error's cause. */
function orExplain<T>(work: () => T, explain: (cause: string) => string): T {
  try {
    return work();
  } catch (error) {
    const code = errorCodeOf(error);
    throw code ? new PythonError(explain(causeOf(code))) : error;
  }
}

/** Pyodide does not say which file it lacks, so each is opened here first. */
function installedCode(): ChildCode {
  const script = join(import.meta.dirname, 'marker.mjs');
  const manifest = orUndefined(() => createRequire(script).resolve('pyodide/package.json'));
  if (!manifest) throw new PythonError('The pyodide package is missing. Install Dice Pavilion again.');
  const pyodide = dirname(manifest);
  for (const file of filesOf({ script, pyodide }))
    orExplain(
      () => closeSync(openSync(file, 'r')),
      (cause) => `${file} cannot be read: ${cause}. Install Dice Pavilion again.`,
    );
  return { script: realpathSync(script), pyodide };
}

/**
 * Node's permission model refuses every file on a UNC path, even one that it was told to allow. It also takes a `*`
 * in a path for a wildcard, which would allow far more than was meant.
 */
export const canBeAllowed = (path: string) => !path.startsWith('\\\\') && !path.includes('*');

const remove = (folder: string) => void tryTo(() => rmSync(folder, { recursive: true, force: true }));

/** Copies the code into a new folder of the user's own, so that the guard need not be loosened to run it. */
function temporaryCopy(code: ChildCode): ChildCode {
  const explain = (cause: string) =>
    `Where it is installed, it has to run from a copy, and none can be made in ${tmpdir()}: ${cause}. ` +
    `Set ${process.platform === 'win32' ? 'TEMP' : 'TMPDIR'} to another folder on this computer.`;
  const parent = orExplain(() => realpathSync(tmpdir()), explain);
  if (!canBeAllowed(parent))
    throw new PythonError(explain('it is on a network path, or has a * in its name'));
  const folder = orExplain(() => mkdtempSync(join(parent, 'dice-pavilion-python-')), explain);
  const copyOf = (file: string) => join(folder, basename(file));
  try {
    for (const file of filesOf(code)) orExplain(() => copyFileSync(file, copyOf(file)), explain);
  } catch (error) {
    remove(folder);
    throw error;
  }
  return { script: copyOf(code.script), pyodide: folder };
}

/** Under Wine, a Node that is on `\\server\share` gives its own path as `UNC\server\share`. */
export const runnable = (execPath: string) => execPath.replace(/^UNC\\/, '\\\\');

/** V8 would spend longer on optimising Python than a start takes. A later Node might refuse this flag. */
const optimiseLater = '--wasm-tiering-budget=200000000';

function childArguments({ script, pyodide }: ChildCode): string[] {
  const isStable = process.allowedNodeEnvironmentFlags.has('--permission');
  const readable = dirname(script) === pyodide ? [pyodide] : [script, libraryOf(script), pyodide];
  return [
    isStable ? '--permission' : '--experimental-permission',
    ...readable.map((path) => `--allow-fs-read=${path}`),
    '--disallow-code-generation-from-strings',
    '--max-old-space-size=512',
    '--no-warnings',
    ...(Number.parseInt(process.versions.node, 10) <= 24 ? [optimiseLater] : []),
    script,
    pyodide,
    String(process.pid),
  ];
}

/** Once the child has closed, `failure` says why it never became ready. */
function spawnChild(code: ChildCode) {
  const node = runnable(process.execPath);
  const cannotRun = (cause: string) => `${node} cannot be run: ${cause}.`;
  // Node throws some failures to spawn, such as a refusal by a Windows policy, and emits the others.
  const child = orExplain(() => spawn(node, childArguments(code), { env: {}, windowsHide: true }), cannotRun);
  let refusal: string | undefined;
  child.on('error', (error) => {
    refusal ??= cannotRun(causeOf(errorCodeOf(error) ?? error.message));
  });
  if (!child.stderr) throw new PythonError(cannotRun('too many files are open'));
  let complaints = '';
  child.stderr.on('data', (data) => {
    complaints = (complaints + data).slice(-10_000);
  });
  function ending(): string {
    if (child.signalCode === 'SIGKILL') return 'It took too long, or the computer ran out of memory.';
    return `It ended with ${child.signalCode ?? `exit code ${child.exitCode}`}. Its files may be damaged.`;
  }
  const complaint = () =>
    /\b(?:\w*Error(?: \[\w+\])?: |FATAL ERROR: |Fatal ).{1,300}$/m.exec(complaints)?.[0];
  return { child, failure: () => new PythonError(refusal ?? complaint() ?? ending()) };
}

export function launch() {
  const installed = installedCode();
  if (canBeAllowed(installed.script) && canBeAllowed(installed.pyodide)) return spawnChild(installed);

  const copy = temporaryCopy(installed);
  function removeCopy(): void {
    process.off('exit', removeCopy);
    remove(copy.pyodide);
  }
  process.on('exit', removeCopy);
  const launched = spawnChild(copy);
  // The child has read all of its code by the time of its first reply.
  launched.child.stdout.once('data', removeCopy);
  launched.child.once('close', removeCopy);
  return launched;
}
