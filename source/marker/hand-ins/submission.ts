import { posix } from 'node:path';
import { isExercise } from '../../../machines/classroom/course.ts';
import type { HandedFile, HandIn, PupilFile } from '../../../machines/classroom/hand-in.ts';
import { type Marks, noEvidence, type Result } from '../../../machines/classroom/result.ts';
import type { TextFile } from '../../../machines/classroom/source.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { fileOfModule, importsOf, isPythonFile, loadedBy, moduleOf } from '../python/modules.ts';
import { unmarked } from '../runs/result.ts';
import { type Choice, chooseFiles, firstNameOf, latestFirst, type ReadFile } from './choosing-files.ts';
import { contentsOf } from './contents.ts';
import { kindOf, stemOf } from './kinds.ts';
import { limits } from './limits.ts';
import { signsOf } from './signs.ts';

export type PupilResult = Omit<Result, 'pupilNumber'>;

/** One pupil's answer to one task, ready to run. */
export interface Prepared {
  /** The names of the files to try, likeliest first. There are none if nothing can be run. */
  readonly mains: readonly string[];
  readonly files: readonly TextFile[];
  /** The pupil's result, from the marks of the file that was run. With no marks, it says why nothing was run. */
  resultOf(marks?: Marks, main?: string): PupilResult;
  /** The program at this path, and then the modules that it loads. */
  codeOf(program: string): TextFile[];
}

/** Reads a pupil's files. Past the limit, programs come before other files and later versions before earlier. */
export async function readHandIn({ files }: HandIn): Promise<ReadFile[]> {
  const isOther = ({ name }: PupilFile) => Number(!isPythonFile(name));
  const sorted = files.toSorted((one, other) => isOther(one) - isOther(other) || latestFirst(one, other));
  const read: ReadFile[] = [];
  for (const each of sorted.slice(0, limits.filesOfPupil))
    read.push({ ...each, ...(await contentsOf(each.file)) });
  return read;
}

interface RunFile extends TextFile {
  readonly path: string;
}

const asPython = (name: string) => (isPythonFile(name) ? name : fileOfModule(stemOf(name)));
const isData = ({ name }: PupilFile) => ['text', 'data'].includes(kindOf(name));

/** A program, and the code that it loads, however indirectly. */
export async function codeFor(main: ReadFile, own: readonly ReadFile[], neighbours: readonly HandedFile[]) {
  const folder = posix.dirname(main.name);
  const code = new Map<string, RunFile>();
  function add(name: string, { path }: HandedFile, text = ''): void {
    if (!code.has(name)) code.set(name, { name, path, text });
  }
  add(asPython(main.name), main.file, main.text);
  const others = own.filter((each) => each !== main && !each.problem);
  for (const { text } of code.values()) {
    for (const module of importsOf(text)) {
      const name = posix.join(folder, fileOfModule(module));
      // A file that imports its own name, as "Asha random.py" would, wants Python's module of that name.
      const renamed = others.filter(
        (each) => firstNameOf(each) === module && !importsOf(each.text ?? '').includes(module),
      );
      const helper = renamed.find((each) => posix.dirname(each.name) === folder) ?? renamed[0];
      if (helper) add(name, helper.file, helper.text);
    }
    const loads = loadedBy(text);
    for (const each of others)
      if (isPythonFile(each.name) && loads(each.name) && isNear(each, main))
        add(each.name, each.file, each.text);
    for (const file of neighbours.filter(({ name }) => importsOf(text).includes(moduleOf(name)))) {
      const name = posix.join(folder, file.name);
      const found = code.has(name) || file.path === main.file.path ? undefined : await contentsOf(file);
      if (found && !found.problem) add(name, file, found.text);
    }
  }
  return [...code.values()];
}

/** Whether a file is in the same version of the work as the program. */
const isNear = (one: PupilFile, main: PupilFile) => {
  const inFolder = (file: PupilFile) => ({ ...file, labels: file.labels.with(-1, ''), upload: 0 });
  return latestFirst(inFolder(one), inFolder(main)) === 0;
};

/** The data files under their own names, and beside the program under their first names too. */
function dataFor(main: ReadFile, own: readonly ReadFile[]): RunFile[] {
  return own
    .filter((each) => each !== main && isData(each) && isNear(each, main))
    .flatMap((each) => {
      const { name, text, file } = each;
      const first = posix.join(posix.dirname(name), firstNameOf(each) + posix.extname(name));
      const names = firstNameOf(each) ? new Set([name, first]) : [name];
      return text === undefined ? [] : [...names].map((alias) => ({ name: alias, text, path: file.path }));
    });
}

/** The folders that all the names start with. They are left off, so that transcripts show short names. */
function sharedFolders(names: readonly string[]): string {
  let shared = names[0]?.replace(/[^/]*$/, '') ?? '';
  while (!names.every((name) => name.startsWith(shared))) shared = shared.replace(/[^/]*\/$/, '');
  return shared;
}

/** Turns each fail into `unsure`, and keeps its transcript. */
export function excused(marks: Pick<Marks, 'checks'>, summary: string, reason = summary): Marks {
  const checks = marks.checks.map((check) =>
    check.verdict === 'fail'
      ? { ...check, ...noEvidence, verdict: 'unsure' as const, slip: '', got: `${reason} ${check.got}` }
      : check,
  );
  return { verdict: 'unsure', summary, checks };
}

export const unreadReason = `Only ${limits.filesOfPupil} of a pupil's files are read.`;

/** Chooses the pupil's answer to a task from all their files. */
export async function prepare(task: MarkedTask, handIn: HandIn): Promise<Prepared> {
  const own = await readHandIn(handIn);
  return prepareChoice(task, handIn, own, chooseFiles(task, own));
}

/** Takes this one of the pupil's files as the answer. */
export const prepareFile = (task: MarkedTask, handIn: HandIn, own: readonly ReadFile[], main: ReadFile) =>
  prepareChoice(task, handIn, own, { mains: [main], earlier: [], forOtherTasks: [] });

async function prepareChoice(
  task: MarkedTask,
  handIn: HandIn,
  own: readonly ReadFile[],
  { mains, earlier, forOtherTasks }: Choice,
): Promise<Prepared> {
  const runs: { main: ReadFile; code: RunFile[]; data: RunFile[] }[] = [];
  for (const main of mains.filter(({ problem }) => !problem))
    runs.push({ main, code: await codeFor(main, own, handIn.neighbours), data: dataFor(main, own) });
  const all = runs.flatMap(({ code, data }) => [...code, ...data]);
  const start = sharedFolders(all.map(({ name }) => name)).length;
  // Where two files want one name, the likelier keeps it.
  const texts = new Map(all.toReversed().map(({ name, text }) => [name.slice(start), text]));
  const tried = runs.map((run) => ({ ...run, name: asPython(run.main.name).slice(start) }));
  // A run may have changed the pupil's copy of the data, and their program must start as the model answer does.
  const hasModel = isExercise(task) && task.example !== undefined;
  for (const { name, text } of isExercise(task) ? task.data : []) {
    for (const run of tried) {
      const wanted = posix.join(posix.dirname(run.name), name);
      if (hasModel || ![...texts.keys()].some((each) => each.toLowerCase() === wanted.toLowerCase()))
        texts.set(wanted, text);
    }
  }

  function reasonFor(file: HandedFile, main: ReadFile | undefined): string {
    const read = own.find((each) => each.file === file);
    if (!read) return unreadReason;
    if (earlier.includes(read)) return 'It is an earlier version.';
    if (forOtherTasks.includes(read)) return 'It is named for another task.';
    if (isData(read) && read.problem && read.text !== undefined)
      return 'The marked program does not name it.';
    return read.problem ?? `${main?.file.name} was marked instead.`;
  }

  function resultOf(given?: Marks, name?: string) {
    const run = tried.find((each) => each.name === name) ?? tried[0];
    const main = run?.main ?? mains[0] ?? own[0];
    const code = run?.code.map(({ text }) => text.toLowerCase()).join('\n') ?? '';
    const data = run?.data.filter((each) => code.includes(posix.basename(each.name).toLowerCase())) ?? [];
    const program = main?.file.path ?? handIn.path;
    const used = new Set([program, ...[...(run?.code ?? []), ...data].map(({ path }) => path)]);
    const left = handIn.files.map(({ file }) => file).filter(({ path }) => !used.has(path));
    const isOtherVersion = (each: ReadFile) =>
      earlier.includes(each) || !(each.problem || forOtherTasks.includes(each));
    const marks = given ?? unmarked(task.rules, main?.problem ?? 'The folder has no Python file in it.');
    const isOtherTask = main && forOtherTasks.includes(main) && !signsOf(task).isAttemptedBy(code);
    const otherTask = isOtherTask
      ? 'It is named for another task, and nothing was found for this one.'
      : undefined;
    const excuse = marks.verdict === 'fail' ? (main?.excuse?.(marks) ?? otherTask) : undefined;
    return {
      task: task.name,
      program,
      pupil: handIn.pupil,
      ...(excuse ? excused(marks, excuse) : marks),
      uses: [...used].slice(1),
      passedOver: own
        .filter((each) => left.includes(each.file) && isOtherVersion(each))
        .map(({ file }) => file.path),
      unused: left.map((file) => ({ path: file.path, reason: reasonFor(file, main) })),
    };
  }

  return {
    mains: [...new Set(tried.map(({ name }) => name))],
    files: [...texts].map(([name, text]) => ({ name, text })).reverse(),
    resultOf,
    codeOf: (program) =>
      (runs.find(({ main }) => main.file.path === program)?.code ?? []).map(({ name, text }) => ({
        name: name.slice(start),
        text,
      })),
  };
}
