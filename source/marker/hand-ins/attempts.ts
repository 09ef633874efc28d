import type { HandedFile, HandIn } from '../../../machines/classroom/hand-in.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { asksForInput, importsOf } from '../python/modules.ts';
import { chooseFiles, type ReadFile } from './choosing-files.ts';
import { type Clues, cluesIn } from './clues.ts';
import { kindOf } from './kinds.ts';
import { limits } from './limits.ts';
import { signsOf } from './signs.ts';
import { type Prepared, type PupilResult, prepareFile, readHandIn, unreadReason } from './submission.ts';
import {
  type Attempts,
  crashes,
  doesAnother,
  doesTask,
  hasClearSigns,
  isJudged,
  isSurelyAttempt,
  isUsed,
  ofNoClearTask,
  perhapsForAnother,
  rulesMet,
  type Trial,
} from './trials.ts';

// Finds which of several tasks each of a pupil's files attempts. docs/hand-ins.md gives the steps.

/** A few lines that only print, such as "Hello, world", are no attempt at anything. */
const isSlight = ({ text = '' }: ReadFile) =>
  text.trim() !== '' && !asksForInput(text) && importsOf(text).length === 0;

const unreadableIn = ({ files }: Attempts) =>
  files.filter(({ file, claims }) => file.problem && claims.length === 0);
const freeTasks = ({ tasks, answers }: Attempts) => tasks.filter((task) => !answers.has(task));
const toRun = ({ files, earlier }: Attempts) =>
  files.filter(({ file }) => !file.problem && !earlier.has(file)).slice(0, limits.filesTriedAtEveryTask);

async function markClaims(attempts: Attempts, task: MarkedTask): Promise<void> {
  const { files, answers, earlier, tryAt } = attempts;
  const claiming = files.filter(({ claims }) => claims.includes(task));
  if (claiming.length === 0) return;
  // An unreadable file may be the latest version of any program.
  const choice = chooseFiles(
    task,
    [...claiming, ...unreadableIn(attempts)].map(({ file }) => file),
    true,
  );
  for (const file of choice.earlier) earlier.add(file);
  for (const clues of choice.mains.flatMap((main) => files.filter(({ file }) => file === main))) {
    const trial = await tryAt(task, clues);
    if (isJudged(trial) || !answers.has(task)) answers.set(task, trial);
    if (isJudged(trial)) return;
  }
}

/** Words can mislead, so the other files are run too, and one counts if it clearly attempts the task. */
async function search(attempts: Attempts, task: MarkedTask): Promise<void> {
  const { answers, tryAt } = attempts;
  const answer = answers.get(task);
  if (answer && (answer.clues.file.problem || hasClearSigns(answer) || doesTask(answer))) return;
  for (const clues of toRun(attempts)) {
    const trial = await tryAt(task, clues);
    if (!doesTask(trial) && !(hasClearSigns(trial) && clues.signs.includes(task))) continue;
    const isPlain = trial.result.verdict === 'pass' || !doesAnother(attempts, trial);
    answers.set(task, isPlain ? trial : perhapsForAnother(trial));
    if (isPlain) return;
  }
}

/** An answer that meets no rule may belong to another task. */
function reconsider(attempts: Attempts, trial: Trial): void {
  const { answers } = attempts;
  const { task, clues, result } = trial;
  if (rulesMet(trial) > 0) return;
  const isPartOfAnother = [...answers.values()].some(
    (each) => each.task !== task && each.result.uses.includes(result.program),
  );
  const isNamedForAnother = clues.named.length > 0 && !clues.named.includes(task);
  // A crash is a fault whichever task the file is for.
  const isMisjudged = isNamedForAnother && result.verdict === 'fail' && !crashes(trial);
  if (!doesAnother(attempts, trial) && !isPartOfAnother && !isMisjudged) return;
  if (!clues.signs.includes(task) && !isMisjudged) answers.delete(task);
  else answers.set(task, perhapsForAnother(trial));
}

/** A program whose task is unclear is reported at a task that has no answer, so that the teacher still sees it. */
async function showUnclear(attempts: Attempts, clues: Clues): Promise<void> {
  const { answers, tryAt } = attempts;
  const { file, claims, named } = clues;
  const free = freeTasks(attempts).filter((task) => named.length === 0 || named.includes(task));
  const likely = free.find((each) => signsOf(each).isAttemptedBy(file.text ?? ''));
  const task = likely ?? free[0];
  if (!task || isUsed(attempts, file.file)) return;
  const trial = await tryAt(task, clues);
  const mayBeAttempt = claims.length === 0 && !isSlight(file) && (likely || answers.size === 0);
  if (crashes(trial) || mayBeAttempt || named.length > 0) answers.set(task, ofNoClearTask(trial));
}

/** Code that cannot be read may answer any task. A picture or a PDF beside a program is taken for a write-up. */
async function showUnreadable(attempts: Attempts): Promise<void> {
  const { answers, earlier, tryAt } = attempts;
  const unreadable = unreadableIn(attempts);
  const unread =
    unreadable.find(({ file }) => kindOf(file.name) !== 'otherDocument' && !earlier.has(file)) ??
    (answers.size === 0 ? unreadable[0] : undefined);
  if (unread) for (const task of freeTasks(attempts)) answers.set(task, await tryAt(task, unread));
}

function whyUnused(file: ReadFile | undefined, isEarlier: boolean, rival: Trial | undefined): string {
  if (!file) return unreadReason;
  if (isEarlier) return 'It is an earlier version.';
  if (file.problem) return file.problem;
  return rival
    ? `${rival.clues.file.file.name} was marked instead.`
    : 'No marked program uses it, and it does not seem to attempt a task.';
}

function leftOver(
  { tasks, files, answers, earlier }: Attempts,
  own: readonly ReadFile[],
  handed: HandedFile,
) {
  const file = own.find((each) => each.file === handed);
  const claims = files.find((each) => each.file === file)?.claims ?? [];
  const rival = [...answers.values()].find(({ task }) => claims.includes(task));
  const isEarlier = file !== undefined && earlier.has(file);
  return {
    unused: { path: handed.path, reason: whyUnused(file, isEarlier, rival) },
    task: rival?.task ?? tasks.find((task) => answers.has(task)) ?? tasks[0],
    isVersion: rival && (isEarlier || !file?.problem),
  };
}

export const notAttempted = ({ name }: MarkedTask, { pupil }: HandIn): PupilResult => ({
  task: name,
  program: '',
  pupil,
  verdict: 'not attempted',
  summary: 'No program for this task was found.',
  checks: [],
  uses: [],
  passedOver: [],
  unused: [],
});

/** Gives a result for each task, in order. */
export async function markAttempts(
  tasks: readonly MarkedTask[],
  handIn: HandIn,
  mark: (task: MarkedTask, prepared: Prepared) => Promise<PupilResult>,
): Promise<PupilResult[]> {
  const own = await readHandIn(handIn);
  const trials: Trial[] = [];
  async function tryAt(task: MarkedTask, clues: Clues): Promise<Trial> {
    const known = trials.find((each) => each.task === task && each.clues === clues);
    if (known) return known;
    const trial = { task, clues, result: await mark(task, await prepareFile(task, handIn, own, clues.file)) };
    trials.push(trial);
    return trial;
  }
  const files = await cluesIn(tasks, handIn, own);
  const answers = new Map<MarkedTask, Trial>();
  const attempts: Attempts = { tasks, files, answers, earlier: new Set(), tryAt };

  for (const task of tasks) await markClaims(attempts, task);
  for (const task of tasks) await search(attempts, task);
  for (const trial of [...answers.values()]) reconsider(attempts, trial);
  for (const [task, trial] of answers)
    if (trial.result.verdict === 'fail' && !isSurelyAttempt(trial)) answers.set(task, ofNoClearTask(trial));
  for (const clues of toRun(attempts)) await showUnclear(attempts, clues);
  await showUnreadable(attempts);

  const spare = handIn.files
    .filter(({ file }) => !isUsed(attempts, file))
    .map(({ file }) => leftOver(attempts, own, file));
  return tasks.map((task) => {
    const share = spare.filter((each) => each.task === task);
    return {
      ...(answers.get(task)?.result ?? notAttempted(task, handIn)),
      passedOver: share.filter(({ isVersion }) => isVersion).map(({ unused }) => unused.path),
      unused: share.map(({ unused }) => unused),
    };
  });
}
