import type { Marks, Result } from '../../../machines/classroom/result.ts';
import { noEvidence } from '../../../machines/classroom/result.ts';
import type { Source } from '../../../machines/classroom/source.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { topicOf } from '../judges/topics.ts';
import { unmarked } from '../runs/result.ts';
import { holdsCode, kindOf } from './kinds.ts';
import { limits } from './limits.ts';
import { type Candidate, isNamedFor } from './programs.ts';
import { areOneFamily, firstNameOf, replaces } from './versions.ts';

// Chooses which of a pupil's files answer a task. docs/hand-ins.md gives the steps.

/** One file, marked at one task. */
export interface Attempt extends Pick<Result, 'uses'> {
  readonly task: MarkedTask;
  readonly file: Candidate;
  readonly marks: Marks;
  readonly source?: Source;
  /** All the files that were marked, if their verdicts differ. */
  readonly rivals?: readonly Candidate[];
}
export type TryFile = (task: MarkedTask, file: Candidate) => Promise<Attempt>;

/** Keeps a verdict that may be wrong from being a fail, and keeps its transcript. */
export function inDoubt(
  attempt: Attempt,
  doubt: string,
  summary = `${doubt} ${attempt.marks.summary}`,
): Attempt {
  const checks = attempt.marks.checks.map((check) =>
    check.verdict === 'fail'
      ? { ...check, ...noEvidence, verdict: 'unsure' as const, slip: '', got: `${doubt} ${check.got}` }
      : check,
  );
  return { ...attempt, marks: { verdict: 'unsure', summary, checks } };
}

export const ofNoClearTask = (attempt: Attempt) =>
  inDoubt(attempt, `It is not clear which task ${attempt.file.file.name} is for.`);

/** Any program can run without a crash, so that rule says nothing about its task. */
export const rulesMet = ({ marks }: Attempt) =>
  marks.checks.filter(({ name, verdict }) => name !== 'runs' && verdict === 'pass').length;
/** A program for another task may meet one rule by chance, as an encounter does by showing its throw. */
export const doesTask = (attempt: Attempt) => rulesMet(attempt) >= 2 || attempt.marks.verdict === 'pass';

export function clueFor(task: MarkedTask, file: Candidate) {
  const topic = topicOf(task);
  const likeness = (topic && file.likeness.get(topic)) ?? 'none';
  const isClaimed = topic !== undefined && file.claims.includes(topic);
  const isNamed = isNamedFor(task, file) || (isClaimed && topic !== undefined && file.named.includes(topic));
  const isForOther = topic !== undefined && !isClaimed && !isNamed && file.claims.length > 0;
  return { likeness, isClaimed, isNamed, isForOther };
}

const isPasted = ({ name }: Candidate) => ['word', 'page'].includes(kindOf(name));

/** A write-up or a screenshot often has a later name than the program that it describes, and never replaces it. */
export const isReplaced = (one: Candidate, among: readonly Candidate[]) =>
  among.some(
    (later) => replaces(later, one) && (holdsCode(later.name) || later.isUnread || !holdsCode(one.name)),
  );

/** The likeliest files for a task. `isOnlyTask` says that the pupil's work is taken as an answer to it, whatever it is. */
function poolFor(task: MarkedTask, files: readonly Candidate[], isOnlyTask: boolean): Candidate[] {
  const readable = files.filter(({ problem }) => !problem);
  const having = (test: (clue: ReturnType<typeof clueFor>) => boolean) =>
    readable.filter((file) => test(clueFor(task, file)));
  const tiers = [
    readable.filter((file) => isNamedFor(task, file, false)),
    having(({ isNamed, likeness }) => isNamed || likeness === 'clear'),
    having(({ isClaimed }) => isClaimed),
    ...(isOnlyTask ? [having(({ isForOther }) => !isForOther), readable] : []),
  ];
  const likeliest = tiers.find((some) => some.length > 0) ?? [];
  const best = likeliest.every(isPasted) ? likeliest : likeliest.filter((file) => !isPasted(file));
  // Another version of one of these may be too unfinished to show any sign of its task.
  const isVersion = (file: Candidate) =>
    !isPasted(file) &&
    best.some(
      (one) => areOneFamily(file, one) || (firstNameOf(file) === firstNameOf(one) && replaces(file, one)),
    );
  const isUnknown = (file: Candidate) =>
    file.problem !== undefined && (file.isUnread || holdsCode(file.name));
  const mayBeAnswer = (file: Candidate) =>
    !clueFor(task, file).isForOther &&
    ((file.isUnread && !isPasted(file)) ||
      best.length === 0 ||
      isVersion(file) ||
      best.some((one) => replaces(file, one) && (holdsCode(file.name) || isPasted(one))));
  const pool = files.filter(
    (file) =>
      best.includes(file) ||
      (isUnknown(file)
        ? mayBeAnswer(file)
        : !file.problem && isVersion(file) && !clueFor(task, file).isForOther),
  );
  const opaque = files.filter(
    (file) => file.problem && (isOnlyTask || clueFor(task, file).isNamed || readable.length === 0),
  );
  return pool.length > 0 ? pool.filter((one) => !isReplaced(one, pool)) : opaque.slice(0, 1);
}

/** Where the files' verdicts differ, nothing says which the pupil meant. */
function agreed(attempts: readonly Attempt[]): Attempt | undefined {
  const unread = attempts.find(({ file }) => file.problem);
  const [first] = attempts;
  if (unread || !first || attempts.every(({ marks }) => marks.verdict === first.marks.verdict))
    return unread ?? first;
  const verdicts = attempts.map(({ file, marks }) => `${file.name} (${marks.verdict})`).join(', ');
  return {
    ...first,
    rivals: attempts.map(({ file }) => file),
    marks: unmarked(
      first.task.rules,
      `It is not clear which file is the answer, and their verdicts differ: ${verdicts}.`,
    ),
  };
}

/** Marks each file that could be the answer to a task. It gives nothing if no file attempts it. */
export async function answerTo(
  task: MarkedTask,
  files: readonly Candidate[],
  isOnlyTask: boolean,
  tryFile: TryFile,
): Promise<Attempt | undefined> {
  const tryEach = async (some: readonly Candidate[]) => {
    const attempts = [];
    for (const file of some.slice(0, limits.programsAtTask)) attempts.push(await tryFile(task, file));
    return attempts;
  };
  const pool = poolFor(task, files, isOnlyTask).sort(
    (one, other) =>
      Number(clueFor(task, other).isNamed) - Number(clueFor(task, one).isNamed) ||
      one.name.length - other.name.length,
  );
  const tried = await tryEach(pool);
  const isSure = (attempt: Attempt) =>
    attempt.file.problem !== undefined ||
    doesTask(attempt) ||
    clueFor(task, attempt.file).likeness === 'clear';
  // Words can mislead, so the other files are run too. One counts if its run shows that it does the task.
  const others = files.filter((file) => !file.problem && !pool.includes(file) && !isReplaced(file, files));
  // No words show that code is for an exercise that is marked by example, so a fail there always has them run.
  const mayBeOutdone = !topicOf(task) && tried.some(({ marks }) => marks.verdict === 'fail');
  const found = tried.some(isSure) && !mayBeOutdone ? [] : (await tryEach(others)).filter(doesTask);
  const sure = [
    ...found,
    ...tried.filter(
      (attempt) =>
        isSure(attempt) || (clueFor(task, attempt.file).isNamed && attempt.marks.verdict === 'fail'),
    ),
  ];
  const answer = agreed(sure.length > 0 ? sure : tried);
  if (!answer || answer.file.problem) return answer;
  if (pool.length > limits.programsAtTask)
    return inDoubt(answer, `Only ${limits.programsAtTask} of ${pool.length} likely files were marked.`);
  if (answer.marks.verdict !== 'fail') return answer;
  const { likeness, isNamed, isClaimed, isForOther } = clueFor(task, answer.file);
  const excuse = answer.file.excuse?.(answer.marks);
  if (excuse) return inDoubt(answer, excuse, excuse);
  const otherTask = 'It seems to be for another task, and nothing was found for this one.';
  if (isOnlyTask)
    return isForOther && answer.file.named.some((topic) => topic !== topicOf(task))
      ? inDoubt(answer, otherTask, otherTask)
      : answer;
  // Other homework has dice and strengths too.
  return likeness === 'clear' || isNamed || (doesTask(answer) && (isClaimed || !isForOther))
    ? answer
    : ofNoClearTask(answer);
}
