import { type Course, isExercise } from '../../../machines/classroom/course.ts';
import type { HandIn, PupilFile } from '../../../machines/classroom/hand-in.ts';
import { isSameText } from '../../../machines/classroom/source.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { type Likeness, type Topic, topics } from '../judges/topics.ts';
import { factsIn } from '../python/facts.ts';
import { asksForInput, importsOf, isPythonFile, moduleOf } from '../python/modules.ts';
import { contentsOf } from './contents.ts';
import { holdsCode, kindOf } from './kinds.ts';
import { titleIn, topicsNamedBy } from './labels.ts';
import { limits } from './limits.ts';
import { exerciseFor, isSetAside } from './platforms/workshop.ts';
import { codeFor, isData, type ReadFile } from './program-files.ts';
import { firstNameOf } from './versions.ts';

/** A file that could be an answer, with what its code and its name say about its task. */
export interface Candidate extends ReadFile {
  readonly likeness: ReadonlyMap<Topic, Likeness>;
  /** The topics that its name, or else its folder's, is for. */
  readonly named: readonly Topic[];
  /** The topics that it is taken to attempt. The code is believed before the name. */
  readonly claims: readonly Topic[];
}

const pastLimit = `Only ${limits.filesOfPupil} of a pupil's files are read.`;
const namedBy = ({ labels }: PupilFile) =>
  labels.map(topicsNamedBy).findLast((some) => some.length > 0) ?? [];

/** Past the limit, programs come before other files, and those that are named for a task before the rest. */
export async function readFiles(files: readonly PupilFile[]): Promise<ReadFile[]> {
  const rankOf = (each: PupilFile) =>
    isPythonFile(each.name)
      ? Number(namedBy(each).length === 0)
      : holdsCode(each.name)
        ? 2
        : isData(each)
          ? 3
          : 4;
  const read: ReadFile[] = [];
  for (const each of files.toSorted((one, other) => rankOf(one) - rankOf(other))) {
    const unread = { problem: pastLimit, isUnread: holdsCode(each.name) };
    read.push({ ...each, ...(read.length < limits.filesOfPupil ? await contentsOf(each.file) : unread) });
  }
  return read;
}

/** A module that asks for no input is only a part of an answer. A text with no code in it is none. */
export async function candidatesAmong(
  own: readonly ReadFile[],
  { neighbours }: HandIn,
): Promise<Candidate[]> {
  const imports = own.flatMap((each) =>
    each.problem ? [] : importsOf(each.text ?? '').filter((name) => name !== firstNameOf(each)),
  );
  const isPart = (each: ReadFile) =>
    !each.problem && imports.includes(firstNameOf(each)) && !asksForInput(each.text ?? '');
  const isOpaque = ({ name, text }: ReadFile) =>
    text === undefined && !['data', 'sheet', 'unknown'].includes(kindOf(name));
  const candidates: Candidate[] = [];
  for (const file of own.filter(
    (each) => (!each.problem || each.isUnread || isOpaque(each)) && !isPart(each),
  )) {
    const files = file.problem ? [] : await codeFor(file, own, neighbours);
    // One module may serve all of a pupil's programs, so it counts only if the program itself says nothing.
    const [alone, whole] = [files.slice(0, 1), files]
      .map(factsIn)
      .map((facts) => new Map(topics.map((topic) => [topic, topic.likenessOf(facts)])));
    const signsIn = (likeness = new Map<Topic, Likeness>()) =>
      topics.filter((topic) => likeness.get(topic) !== 'none');
    const likeness = (signsIn(alone).length > 0 ? alone : whole) ?? new Map();
    const [signs, named] = [signsIn(likeness), namedBy(file)];
    candidates.push({ ...file, likeness, named, claims: signs.length > 0 ? signs : named });
  }
  return candidates;
}

/** Whether a file's name or its folder's is the exercise's own. */
export const isNamedFor = (task: MarkedTask, { labels }: PupilFile, isOwnFileName = true) =>
  isExercise(task) &&
  (labels.some((label) => titleIn(label, task.name)) ||
    (isOwnFileName && labels.at(-1) === moduleOf(task.fileName)));

export const isStarter = (task: MarkedTask, course: Course, { text }: ReadFile) => {
  const { starter } = exerciseFor(task, course);
  return text !== undefined && starter !== undefined && isSameText(text, starter);
};

/** The files of a Workshop that belong to a task. A folder or a zip that could not be read may hold any of them. */
export function workshopFilesFor(task: MarkedTask, course: Course, { files }: HandIn): PupilFile[] {
  const name = exerciseFor(task, course).name.toLowerCase();
  const own = files.filter((each) => each.exercise === name && !isSetAside(each.name.split('/')));
  const mayHideIt = ({ file, exercise }: PupilFile) =>
    !exercise && file.problem && ['unknown', 'zip'].includes(kindOf(file.name));
  return own.length > 0 ? own : files.filter(mayHideIt);
}
