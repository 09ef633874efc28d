import type { PupilFile } from '../../../machines/classroom/hand-in.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { sum } from '../../../machines/lists.ts';
import { asksForInput, importsOf } from '../python/modules.ts';
import type { Contents } from './contents.ts';
import { kindOf } from './kinds.ts';
import { compareVersions, isStage, tasksIn, versionOf, withoutVersion } from './labels.ts';
import { signsOf } from './signs.ts';

export type ReadFile = PupilFile & Contents;

const labelOf = ({ labels }: PupilFile) => labels.at(-1) ?? '';
const foldersOf = ({ labels }: PupilFile) => labels.slice(0, -1);

/** The name that a file had before a platform, a browser or its pupil added to it. */
export const firstNameOf = (file: PupilFile) => labelOf(file).replace(/ ?\(\d+\)$/, '');

/** The folders' part in a file's version, such as "Working files" and "Version 2". */
function folderVersion(file: PupilFile): number[] {
  const folders = foldersOf(file);
  const versions = folders.filter((name) => !isStage(name)).map(versionOf);
  const [stage = 0] = folders.filter(isStage).flatMap(versionOf);
  return [stage, ...versions.filter((version) => version.some(Boolean)).flat()];
}

/** Teams numbers the versions of each assignment apart, in a folder inside the assignment's own. */
function assignmentOf(file: PupilFile): string {
  const folders = foldersOf(file).filter((name) => !isStage(name));
  const versioned = folders.findIndex((name) => versionOf(name).some(Boolean));
  return folders
    .slice(0, versioned < 0 ? undefined : versioned + 1)
    .map(withoutVersion)
    .join('');
}

const fileVersion = (file: PupilFile) => [...versionOf(labelOf(file)), file.upload];

export const latestFirst = (one: PupilFile, other: PupilFile) =>
  compareVersions(folderVersion(other), folderVersion(one)) ||
  compareVersions(fileVersion(other), fileVersion(one));

const isPasted = ({ name }: PupilFile) => ['word', 'page'].includes(kindOf(name));
const holdsCode = ({ name }: PupilFile) =>
  ['python', 'notebook', 'zip', 'otherArchive'].includes(kindOf(name));

/** A data file, or a text with no code in it, is nobody's answer while there is anything else. */
export const mayBeAnswer = ({ name, text, problem }: ReadFile) =>
  !problem || (text === undefined && !['data', 'sheet', 'unknown'].includes(kindOf(name)));

export interface Choice {
  /** The files to try, likeliest first. If the first has a `problem`, there is nothing to run. */
  readonly mains: readonly ReadFile[];
  /** The files that a later version replaces. */
  readonly earlier: readonly ReadFile[];
  readonly forOtherTasks: readonly ReadFile[];
}

/** Picks a pupil's answer to a task from their files. `areAttempts` says that all are known to be for this task. */
export function chooseFiles(task: MarkedTask, files: readonly ReadFile[], areAttempts = false): Choice {
  const imported = new Set(files.flatMap(({ text = '', problem }) => (problem ? [] : importsOf(text))));
  // A file that is named for a task is also named for the exercises that are built on it.
  const isAmong = (some: readonly MarkedTask[]) =>
    some.some((each) => signsOf(each).fileWords === signsOf(task).fileWords);
  const all = files.filter(mayBeAnswer).map((file) => {
    const [named, filed] = [tasksIn(labelOf(file)), foldersOf(file).flatMap(tasksIn)];
    const { text = '' } = file;
    return {
      file,
      isNamed: isAmong(named),
      isFiled: isAmong(filed),
      isForOther: !areAttempts && named.length > 0 && !isAmong(named),
      isFiledElsewhere: filed.length > 0 && !isAmong(filed),
      isModule: imported.has(firstNameOf(file)),
      // A file that cannot be read may hold anything.
      isAttempt: areAttempts || file.problem !== undefined || signsOf(task).isAttemptedBy(text),
      asks: asksForInput(text),
      imports: importsOf(text),
      assignment: assignmentOf(file),
      inFolder: folderVersion(file),
      inName: fileVersion(file),
      family: withoutVersion(labelOf(file)),
    };
  });
  type Candidate = (typeof all)[number];

  function replaces(later: Candidate, one: Candidate): boolean {
    if (later.assignment !== one.assignment || (one.isAttempt && !later.isAttempt)) return false;
    const isSameName = later.family === one.family;
    if (later.isModule && !isSameName) return false;
    const byFolder = compareVersions(later.inFolder, one.inFolder);
    if (byFolder !== 0) return byFolder > 0;
    // A write-up or a screenshot often has a later name than the program that it describes.
    if ((later.file.problem || isPasted(later.file)) && !holdsCode(later.file) && !isPasted(one.file))
      return false;
    const isSameWork = isSameName || (later.isNamed && one.isNamed && later.asks && !one.isModule);
    return isSameWork && compareVersions(later.inName, one.inName) > 0;
  }

  function scoreOf({ file, ...is }: Candidate): number {
    const label = labelOf(file).toLowerCase();
    const signs = [
      [is.isNamed, 3],
      [is.isFiled, 3],
      [is.isFiledElsewhere, -3],
      [is.isAttempt, 2],
      [is.asks, 2],
      [/^(?:main|game|app|run|final)/.test(label), 1],
      [/\b(?:old|copy|backup|draft)\b|test/.test(label.replaceAll('_', ' ')), -2],
      [is.isModule, -2],
      [kindOf(file.name) !== 'python', -0.5],
      [isPasted(file), -4],
      // An unreadable file comes first only if it is code, and is named for the task when no other is.
      [file.problem !== undefined && !(holdsCode(file) && (is.isNamed || is.isFiled)), -20],
    ] as const;
    return sum(signs.map(([holds, points]) => (holds ? points : 0)));
  }

  // A file that is named for another task must not be failed at this one, unless there is no other file.
  const hasOwn = all.some(({ file, isForOther, isNamed }) => !isForOther && (isNamed || !file.problem));
  const possible = hasOwn ? all.filter(({ isForOther }) => !isForOther) : all;
  const earlier = possible.filter((one) => possible.some((later) => replaces(later, one)));
  const [best, ...rest] = possible
    .filter((one) => !earlier.includes(one))
    .sort((one, other) => scoreOf(other) - scoreOf(one) || latestFirst(one.file, other.file));

  /** If the best cannot be judged, some unrelated program of the pupil's must not be failed in its place. */
  const mayStandIn = (one: Candidate, first: Candidate) =>
    !one.file.problem &&
    !isPasted(one.file) &&
    (one.isFiled || !first.isFiled) &&
    (!(first.isNamed && first.isAttempt && first.file.text?.trim()) ||
      one.isNamed ||
      one.imports.includes(firstNameOf(first.file)));
  const mains = best ? [best, ...rest.filter((one) => !best.file.problem && mayStandIn(one, best))] : [];
  const filesOf = (some: readonly Candidate[]) => some.map(({ file }) => file);
  return {
    mains: filesOf(mains.slice(0, 3)),
    earlier: filesOf(earlier),
    forOtherTasks: filesOf(all.filter((one) => one.isForOther || (one.isFiledElsewhere && !one.isNamed))),
  };
}
