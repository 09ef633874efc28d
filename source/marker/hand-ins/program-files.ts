import { posix } from 'node:path';
import { isExercise } from '../../../machines/classroom/course.ts';
import type { HandedFile, PupilFile } from '../../../machines/classroom/hand-in.ts';
import type { Source, TextFile } from '../../../machines/classroom/source.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { factsIn } from '../python/facts.ts';
import {
  fileOfModule,
  importsOf,
  isPythonFile,
  loadedBy,
  moduleOf,
  withoutCodingLine,
} from '../python/modules.ts';
import { type Contents, contentsOf } from './contents.ts';
import { kindOf, stemOf } from './kinds.ts';
import { firstNameOf, replaces } from './versions.ts';

export type ReadFile = PupilFile & Contents;

interface RunFile extends TextFile {
  readonly path: string;
}

const asPython = (name: string) => (isPythonFile(name) ? name : fileOfModule(stemOf(name)));
export const isData = ({ name }: PupilFile) => ['text', 'data'].includes(kindOf(name));

/** A program, and the code that it loads, however indirectly. */
export async function codeFor(
  main: ReadFile,
  own: readonly ReadFile[],
  neighbours: readonly HandedFile[],
): Promise<RunFile[]> {
  const folder = posix.dirname(main.name);
  const code = new Map<string, RunFile>();
  function add(name: string, { path }: HandedFile, text = ''): void {
    if (!code.has(name)) code.set(name, { name, path, text: code.size > 0 ? withoutCodingLine(text) : text });
  }
  add(asPython(main.name), main.file, main.text);
  const others = own.filter((each) => each !== main && !each.problem);
  for (const { text } of code.values()) {
    const modules = importsOf(text);
    for (const module of modules) {
      // A file that imports its own name, as "Asha random.py" would, wants Python's module of that name.
      const named = others.filter(
        (each) => firstNameOf(each) === module && !importsOf(each.text ?? '').includes(module),
      );
      const beside = named.filter((each) => posix.dirname(each.name) === folder);
      const pool = beside.length > 0 ? beside : named;
      const helper = pool.find((one) => !pool.some((later) => replaces(later, one)));
      if (helper) add(posix.join(folder, fileOfModule(module)), helper.file, helper.text);
    }
    const loads = loadedBy(text);
    for (const each of others)
      if (
        isPythonFile(each.name) &&
        loads(each.name) &&
        isNear(each, main) &&
        ![...code.values()].some(({ path }) => path === each.file.path)
      )
        add(each.name, each.file, each.text);
    for (const file of neighbours.filter(({ name }) => modules.includes(moduleOf(name)))) {
      const name = posix.join(folder, file.name);
      const found = code.has(name) || file.path === main.file.path ? undefined : await contentsOf(file);
      if (found && !found.problem) add(name, file, found.text);
    }
  }
  return [...code.values()];
}

/** Whether a file is in the same upload as the program, where the platform keeps uploads apart. */
const isNear = ({ upload }: PupilFile, main: PupilFile) =>
  upload?.series !== main.upload?.series || upload?.order === main.upload?.order;

/** The data files under their own names, and beside the program under their first names too. */
const dataFor = (main: ReadFile, own: readonly ReadFile[]): RunFile[] =>
  own
    .filter((each) => each !== main && isData(each) && isNear(each, main))
    .flatMap((each) => {
      const { name, text, file } = each;
      const first = posix.join(posix.dirname(name), firstNameOf(each) + posix.extname(name));
      const names = firstNameOf(each) ? new Set([name, first]) : [name];
      return text === undefined ? [] : [...names].map((alias) => ({ name: alias, text, path: file.path }));
    });

/** The folders that all the names start with. They are left off, so that transcripts show short names. */
function sharedFolders(names: readonly string[]): string {
  let shared = names[0]?.replace(/[^/]*$/, '') ?? '';
  while (!names.every((name) => name.startsWith(shared))) shared = shared.replace(/[^/]*\/$/, '');
  return shared;
}

/** What a run of this program sees, and the paths of the modules and the data that the program names. */
export async function sourceFor(
  task: MarkedTask,
  main: ReadFile,
  own: readonly ReadFile[],
  neighbours: readonly HandedFile[],
): Promise<{ source: Source; uses: string[] }> {
  const [code, data] = [await codeFor(main, own, neighbours), dataFor(main, own)];
  const start = sharedFolders([...code, ...data].map(({ name }) => name)).length;
  const texts = new Map([...code, ...data].map(({ name, text }) => [name.slice(start), text]));
  const name = asPython(main.name).slice(start);
  for (const given of isExercise(task) ? task.data : []) {
    const wanted = posix.join(posix.dirname(name), given.name);
    if (![...texts.keys()].some((each) => each.toLowerCase() === wanted.toLowerCase()))
      texts.set(wanted, given.text);
  }
  const { words } = factsIn(code);
  const named = data.filter((each) => words.includes(posix.basename(each.name).toLowerCase()));
  return {
    source: { main: name, files: [...texts].map(([name, text]) => ({ name, text })) },
    uses: [...new Set([...code.slice(1), ...named].map(({ path }) => path))],
  };
}
