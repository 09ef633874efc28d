import { type Exercise, isExercise, judgedBy, type Study } from '../../machines/classroom/course.ts';
import type { Verdict } from '../../machines/classroom/result.ts';
import type { MarkedTask } from '../../machines/classroom/task.ts';
import type { Marker } from './python/child-process.ts';

/** What a teacher needs to know before setting an exercise. */
export interface Verified extends Omit<Study, 'problem'> {
  readonly name: string;
  /** The verdicts are `null` if the answer could not be used to mark anything. */
  readonly answer: Verdict | null;
  readonly starter: Verdict | null;
  /** The outcome words that the brief does not give. */
  readonly missingWords: readonly string[];
  /** Why the exercise is not fit to set. It is empty if it is fit. */
  readonly error: string;
}

const noStudy: Study = { problem: '', shows: [], unreached: [] };
const stopped = 'It damaged Python, or took too long to run.';

/** Runs a model answer on its own tests. A task that has a judge of its own has nothing to study. */
export async function studyAnswer(marker: Marker, task: MarkedTask): Promise<Study> {
  if (!isExercise(task) || !task.example) return noStudy;
  const study = (await marker.study(task.example)) ?? { ...noStudy, problem: stopped };
  return {
    ...study,
    problem: study.problem && `${task.name}/answer.py cannot be used to mark. ${study.problem}`,
  };
}

const spacedWords = (text: string) =>
  ` ${text
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join(' ')} `;

export async function verify(marker: Marker, exercise: Exercise): Promise<Verified> {
  const { name, title, brief, fileName, data, example } = exercise;
  const { problem, shows, unreached } = await studyAnswer(marker, exercise);
  const told = spacedWords(`${title} ${brief}`);
  const missingWords = example?.words.filter((word) => !told.includes(spacedWords(word))) ?? [];
  // A line that the pupil is given needs no test.
  const [given, lines] = [exercise.starter.split('\n'), exercise.answer.split('\n')];
  const found = {
    name,
    shows,
    unreached: unreached.filter((line) => !given.includes(lines[line - 1] ?? '')),
    missingWords,
  };
  if (problem) return { ...found, answer: null, starter: null, error: problem };

  async function mark(text: string): Promise<{ verdict: Verdict; summary: string }> {
    const files = [{ name: fileName, text }, ...data];
    const marked = await marker.mark({ ...judgedBy(exercise), main: fileName, files });
    return marked ?? { verdict: 'unsure', summary: stopped };
  }
  const [answer, starter] = [await mark(exercise.answer), await mark(exercise.starter)];
  const errors = [
    answer.verdict !== 'pass' && `The answer does not pass. ${answer.summary}`,
    starter.verdict === 'pass' && 'The starter passes already, so no test checks what the pupil is to write.',
  ];
  return { ...found, answer: answer.verdict, starter: starter.verdict, error: errors.find(Boolean) || '' };
}
