import type { HandedFile } from '../../../machines/classroom/hand-in.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import type { ReadFile } from './choosing-files.ts';
import type { Clues } from './clues.ts';
import { excused, type PupilResult } from './submission.ts';

/** One file, marked at one task. */
export interface Trial {
  readonly task: MarkedTask;
  readonly clues: Clues;
  readonly result: PupilResult;
}

/** Any program can run without a crash, so that rule says nothing about its task. */
export const rulesMet = ({ result }: Trial) =>
  result.checks.filter(({ name, verdict }) => name !== 'runs' && verdict === 'pass').length;
/** A program for another task may meet one rule by chance, as an encounter does by showing its throw. */
export const doesTask = (trial: Trial) => rulesMet(trial) >= 2;
export const hasClearSigns = ({ task, clues }: Trial) => clues.clearSigns.includes(task);

/** A file may be failed only if its code clearly attempts the task, or if its run or its name confirms that. */
export function isSurelyAttempt(trial: Trial): boolean {
  const { task, clues } = trial;
  const fitsSigns = clues.signs.length === 0 || clues.signs.includes(task);
  return hasClearSigns(trial) || (fitsSigns && (doesTask(trial) || clues.named.includes(task)));
}

export const isJudged = ({ result }: Trial) => result.checks.some(({ verdict }) => verdict !== 'unsure');
export const crashes = ({ result }: Trial) =>
  result.checks.some(({ name, verdict }) => name === 'runs' && verdict === 'fail');

/** Keeps a verdict that may be about the wrong task from being a fail. */
export const inDoubt = (trial: Trial, doubt: string): Trial => ({
  ...trial,
  result: { ...trial.result, ...excused(trial.result, `${doubt} ${trial.result.summary}`, doubt) },
});

export const ofNoClearTask = (trial: Trial) =>
  inDoubt(trial, `It is not clear which task ${trial.clues.file.file.name} is for.`);

export const perhapsForAnother = (trial: Trial) =>
  inDoubt(trial, `${trial.clues.file.file.name} may be only for another task.`);

/** What is known so far of one pupil's files. */
export interface Attempts {
  readonly tasks: readonly MarkedTask[];
  readonly files: readonly Clues[];
  /** The trial that stands as the pupil's answer to each task. */
  readonly answers: Map<MarkedTask, Trial>;
  /** The files that a later version replaces. */
  readonly earlier: Set<ReadFile>;
  /** A file is run only once at each task. */
  tryAt(task: MarkedTask, clues: Clues): Promise<Trial>;
}

export const doesAnother = ({ answers }: Attempts, { task, clues }: Trial) =>
  [...answers.values()].some((each) => each.task !== task && each.clues === clues && doesTask(each));

export const isUsed = ({ answers }: Attempts, { path }: HandedFile) =>
  [...answers.values()].some(({ result }) => [result.program, ...result.uses].includes(path));
