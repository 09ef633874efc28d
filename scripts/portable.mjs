import { existsSync } from 'node:fs';
import { chmod, cp, mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { program } from 'commander';
import { buildProgram, projectRoot } from './bundle.mjs';

// Makes a folder that runs with nothing installed. docs/portable.md describes it.

const licence = ['../LICENSE', '../share/doc/nodejs/LICENSE', 'LICENSE']
  .map((path) => join(dirname(process.execPath), path))
  .findLast(existsSync);
program.argument('[folder]').option('--node-licence <file>', "Node's LICENSE file", licence).parse();
const { nodeLicence = '' } = program.opts();
const folder = resolve(program.args[0] ?? join(projectRoot, 'portable'));
const inFolder = (...names) => join(folder, ...names);
const stamp = 'made-by-dice-pavilion.txt';
const [node, launcher] = process.platform === 'win32' ? ['node.exe', 'pavilion.cmd'] : ['node', 'pavilion'];

if (Object.entries(process.config.variables).some(([name, is]) => /^node_shared/.test(name) && is === true))
  program.error("This Node needs libraries that a pupil's computer may lack. Use one from nodejs.org.");
if (!existsSync(nodeLicence))
  program.error("Node's LICENSE file was not found. Name it with --node-licence.");
const isEmpty = async () => (await stat(folder)).isDirectory() && (await readdir(folder)).length === 0;
if (existsSync(folder) && !existsSync(inFolder(stamp)) && !(await isEmpty()))
  program.error(`${folder} was not made by this command, so it is left alone. Name a new or empty folder.`);

const made = [stamp, launcher, 'program', 'licences'];
const modeOf = async (path) => (await stat(inFolder(path))).mode & 0o7777;

/** The folder itself, and all that this command puts in it. A teacher's `course` folder is never among them. */
async function pathsMade() {
  const paths = ['.', ...made].filter((path) => existsSync(inFolder(path)));
  for (const name of ['program', 'licences'].filter((each) => paths.includes(each)))
    for (const path of await readdir(inFolder(name), { recursive: true })) paths.push(join(name, path));
  return paths;
}

const modesBefore = new Map();
for (const path of await pathsMade()) modesBefore.set(path, await modeOf(path));
try {
  await mkdir(folder, { recursive: true });
  await writeFile(
    inFolder(stamp),
    '`npm run portable` made this folder, and may replace what it put here.\n',
  );
} catch ({ code }) {
  program.error(`${folder} cannot be written (${code}). Make it writable, or name another folder.`);
}
// `program` is emptied and not removed, so that it keeps its owner and any access list.
await mkdir(inFolder('program'), { recursive: true });
for (const name of await readdir(inFolder('program')))
  await rm(inFolder('program', name), { recursive: true });
await buildProgram(inFolder('program/dist'));
const copy = (from, to) =>
  cp(resolve(projectRoot, from), inFolder(to), { recursive: true, dereference: true });
for (const path of ['scripts/start.cjs', 'scripts/compile-cache.cjs', 'node_modules/pyodide'])
  await copy(path, `program/${path}`);
await copy(process.execPath, `program/${node}`);
await copy(`scripts/launchers/${launcher}`, launcher);
await copy(nodeLicence, 'licences/Node.txt');
await copy(inFolder('program/dist/LICENCES.txt'), 'licences/Packages.txt');
await copy('scripts/notices', 'licences/pyodide');

// Whatever was there keeps its permissions. The rest is opened to pupils, since the builder's files may be private.
for (const path of await pathsMade())
  await chmod(inFolder(path), modesBefore.get(path) ?? ((await modeOf(path)) & 0o100 ? 0o755 : 0o644));
console.log(`Made ${folder}. Start the program with ${launcher}.`);
