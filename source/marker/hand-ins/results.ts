import { type Course, isExercise } from '../../../machines/classroom/course.ts';
import type { HandIn, PupilFile } from '../../../machines/classroom/hand-in.ts';
import type { Marks, Result } from '../../../machines/classroom/result.ts';
import type { Source } from '../../../machines/classroom/source.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { testTablePath } from '../../../machines/classroom/workshop/trial.ts';
import { topicOf } from '../judges/topics.ts';
import { asksForInput, importsOf, isPythonFile } from '../python/modules.ts';
import { unmarked } from '../runs/result.ts';
import {
  type Attempt,
  answerTo,
  clueFor,
  doesTask,
  inDoubt,
  isReplaced,
  ofNoClearTask,
  rulesMet,
  type TryFile,
} from './attempts.ts';
import { holdsCode } from './kinds.ts';
import { exerciseFor, isSetAside } from './platforms/workshop.ts';
import { isData, type ReadFile, sourceFor } from './program-files.ts';
import {
  type Candidate,
  candidatesAmong,
  isNamedFor,
  isStarter,
  readFiles,
  workshopFilesFor,
} from './programs.ts';
import { isLaterUpload, replaces } from './versions.ts';

export type PupilResult = Omit<Result, 'pupilNumber'>;
export type MarkSource = (task: MarkedTask, source: Source) => Promise<Marks>;
type Answers = Map<MarkedTask, Attempt>;

export const notAttempted = (
  { name }: MarkedTask,
  { pupil }: HandIn,
  summary = 'No program for this task was found.',
): PupilResult => ({
  task: name,
  program: '',
  pupil,
  verdict: 'not attempted',
  summary,
  checks: [],
  uses: [],
  passedOver: [],
  unused: [],
});

/** A file is run only once at each task. */
function trying(own: readonly ReadFile[], handIn: HandIn, mark: MarkSource): TryFile {
  const known: Attempt[] = [];
  return async (task, file) => {
    if (file.problem) return { task, file, uses: [], marks: unmarked(task.rules, file.problem) };
    const earlier = known.find((each) => each.task === task && each.file === file);
    if (earlier) return earlier;
    const { source, uses } = await sourceFor(task, file, own, handIn.neighbours);
    const attempt = { task, file, source, uses, marks: await mark(task, source) };
    known.push(attempt);
    return attempt;
  };
}

const isUsedBy = (answers: Answers, { file }: PupilFile) =>
  [...answers.values()].some(
    (each) => (each.rivals ?? [each.file]).some((one) => one.file === file) || each.uses.includes(file.path),
  );

/** Among several exam tasks, no file is charged with a task that it only resembles, and none that matters is hidden. */
async function settle(
  tasks: readonly MarkedTask[],
  answers: Answers,
  files: readonly Candidate[],
  tryFile: TryFile,
) {
  for (const [task, attempt] of answers) {
    const isForAnother = [...answers.values()].some(
      (other) => other.task !== task && other.file === attempt.file && doesTask(other),
    );
    const { likeness } = clueFor(task, attempt.file);
    if (!isForAnother || attempt.marks.verdict === 'pass' || (rulesMet(attempt) > 0 && likeness !== 'none'))
      continue;
    if (likeness === 'none' && !doesTask(attempt)) answers.delete(task);
    else answers.set(task, inDoubt(attempt, `${attempt.file.file.name} may be only for another task.`));
  }
  for (const file of files.filter((each) => !each.problem && !isReplaced(each, files))) {
    const free = tasks.filter(
      (task) =>
        !answers.has(task) &&
        (file.named.length === 0 || file.named.some((topic) => topic === topicOf(task))),
    );
    const [task] = free;
    if (!task || isUsedBy(answers, file)) continue;
    const attempt = await tryFile(task, file);
    const { text = '' } = file;
    // A few lines that only print, such as "Hello, world", are no attempt at anything.
    const isSlight = text.trim() !== '' && !asksForInput(text) && importsOf(text).length === 0;
    const crashes = attempt.marks.checks[0]?.verdict === 'fail';
    if (crashes || file.named.length > 0 || (file.claims.length === 0 && !isSlight && answers.size === 0))
      answers.set(task, ofNoClearTask(attempt));
  }
}

/** The exercise's own file is the one that the Workshop marks. The others in its folder count only if that is untouched. */
async function inWorkshop(task: MarkedTask, course: Course, handIn: HandIn, mark: MarkSource) {
  const all = await readFiles(workshopFilesFor(task, course, handIn));
  const written = all.filter((file) => !isStarter(task, course, file));
  const fileName = exerciseFor(task, course).fileName?.toLowerCase();
  // A Teams assignment may have the exercise's name, and its later version a file of any name.
  const own = written.filter(
    (file) =>
      file.name.toLowerCase().endsWith(`/${fileName}`) &&
      !written.some((later) => isLaterUpload(later, file) && holdsCode(later.name)),
  );
  const files =
    own.length > 0
      ? own.map((file) => ({ ...file, likeness: new Map(), named: [], claims: [] }))
      : await candidatesAmong(written, handIn);
  return {
    answer: await answerTo(task, files, true, trying(written, handIn, mark)),
    hasStarter: written.length < all.length,
    written,
  };
}

/** Gives a result for each task, in order. */
export async function resultsOf(
  tasks: readonly MarkedTask[],
  course: Course,
  handIn: HandIn,
  mark: MarkSource,
): Promise<PupilResult[]> {
  const answers: Answers = new Map();
  const untouched = new Set<MarkedTask>();
  const hasWorkshop = handIn.files.some(({ exercise }) => exercise);
  const spare: { file: ReadFile; task: MarkedTask }[] = [];
  for (const task of tasks.filter((each) => hasWorkshop || (tasks.length > 1 && isExercise(each)))) {
    const { answer, hasStarter, written } = await inWorkshop(task, course, handIn, mark);
    if (answer) answers.set(task, answer);
    if (hasStarter) untouched.add(task);
    spare.push(...written.filter(({ name }) => isPythonFile(name)).map((file) => ({ file, task })));
  }

  // A pupil's other files answer an exam task if they look like it. They answer an exercise if they are named for it.
  const isOnlyTask = tasks.length === 1 && !hasWorkshop;
  const isOwnFileName = (task: MarkedTask) =>
    !hasWorkshop &&
    tasks.filter((other) => isExercise(other) && isExercise(task) && other.fileName === task.fileName)
      .length === 1;
  const mayAnswer = (task: MarkedTask, file: PupilFile) =>
    isOnlyTask || !isExercise(task) || isNamedFor(task, file, isOwnFileName(task));
  const open = tasks.filter((task) => !answers.has(task));
  const outside = handIn.files.filter(({ exercise, name }) => !exercise && !isSetAside(name.split('/')));
  const isWanted = outside.some((file) => open.some((task) => mayAnswer(task, file)));
  const unwanted = hasWorkshop
    ? []
    : outside.map((file) => ({
        ...file,
        problem: 'It is not named for an exercise of this course. For another course, give --course DIR.',
      }));
  const own: ReadFile[] = isWanted ? await readFiles(outside) : unwanted;
  const [files, tryFile] = [await candidatesAmong(own, handIn), trying(own, handIn, mark)];
  for (const task of open) {
    const possible = files.filter((file) => mayAnswer(task, file));
    const written = possible.filter((file) => !isExercise(task) || !isStarter(task, course, file));
    const answer = await answerTo(task, written, isOnlyTask || isExercise(task), tryFile);
    if (answer) answers.set(task, answer);
    if (written.length < possible.length) untouched.add(task);
  }
  if (!isOnlyTask && !hasWorkshop)
    await settle(
      tasks.filter((task) => !isExercise(task)),
      answers,
      files,
      tryFile,
    );

  const taskFor = (file: ReadFile) => {
    const candidate = files.find((each) => each.file === file.file);
    return (
      [...answers.keys()].find((task) => candidate && clueFor(task, candidate).isClaimed) ??
      [...answers.keys(), ...tasks][0]
    );
  };
  const tables = [...answers.values()].map(({ file }) => testTablePath(file.file.path));
  const left = [...spare, ...own.map((file) => ({ file, task: taskFor(file) }))].filter(
    ({ file }) => !isUsedBy(answers, file) && !tables.includes(file.file.path),
  );
  return tasks.map((task) => {
    const answer = answers.get(task);
    const share = left.flatMap((each) => (each.task === task ? each.file : []));
    const rivalOf = (file: ReadFile) => files.find((each) => each.file === file.file);
    const isOther = (file: ReadFile) => !file.problem && answer !== undefined && !isForAnother(file);
    const isForAnother = (file: ReadFile) => {
      const rival = rivalOf(file);
      return (
        rival !== undefined &&
        (isOnlyTask ? clueFor(task, rival).isForOther : !clueFor(task, rival).isClaimed)
      );
    };
    const isEarlier = (file: ReadFile) => answer !== undefined && replaces(answer.file, file);
    function reasonFor(file: ReadFile): string {
      if (isEarlier(file)) return 'It is an earlier version.';
      if (isData(file) && file.problem && file.text !== undefined)
        return 'The marked program does not name it.';
      if (isOther(file)) return `${answer?.file.file.name} was marked instead.`;
      return file.problem ?? 'No marked program uses it, and it does not seem to attempt this task.';
    }
    const rest = {
      passedOver: share.filter((file) => isEarlier(file) || isOther(file)).map(({ file }) => file.path),
      unused: share.map((file) => ({ path: file.file.path, reason: reasonFor(file) })),
    };
    if (answer)
      return {
        task: task.name,
        program: answer.file.file.path,
        pupil: handIn.pupil,
        ...answer.marks,
        uses: answer.uses,
        ...rest,
        source: answer.source,
        code: answer.source?.files.filter(({ name }) => isPythonFile(name)),
      };
    if (untouched.has(task))
      return { ...notAttempted(task, handIn, 'The starter has not been changed.'), ...rest };
    if (!isOnlyTask || isExercise(task))
      return {
        ...notAttempted(task, handIn, isExercise(task) ? 'The exercise has not been started.' : undefined),
        ...rest,
      };
    const [first] = own;
    const unused = rest.unused.filter(({ path }) => path !== first?.file.path);
    return {
      ...notAttempted(task, handIn),
      ...unmarked(task.rules, first?.problem ?? 'The folder has no Python file in it.'),
      program: first?.file.path ?? handIn.path,
      unused,
    };
  });
}
