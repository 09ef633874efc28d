import { type Course, isExercise } from '../../machines/classroom/course.ts';
import type { Result } from '../../machines/classroom/result.ts';
import type { MarkedTask } from '../../machines/classroom/task.ts';
import { exerciseFor } from './hand-ins/platforms/workshop.ts';
import { fingerprint } from './python/facts.ts';

const modelAnswer = 'the model answer';

/**
 * Two pupils often write the same few lines, so a match means something only past this many tokens beyond the starter.
 * That is about eight lines, or twelve where the brief dictates each step, as one that is marked by example does.
 */
const leastTokens = { free: 45, dictated: 70 };

/** For each result at a task, gives the pupils who have the same program, apart from comments, spacing and names. */
export function sameAt(
  task: MarkedTask,
  course: Course,
  results: readonly Result[],
): (result: Result) => string[] {
  const { starter = '', answer, hints = [] } = exerciseFor(task, course);
  // A lesson's last hint is nearly its answer.
  if (hints.length > 0) return () => [];
  const least =
    fingerprint(starter).length +
    (isExercise(task) && task.example ? leastTokens.dictated : leastTokens.free);
  const keyOf = (text: string) => {
    const tokens = fingerprint(text);
    return tokens.length < least ? undefined : JSON.stringify(tokens);
  };
  const textOf = ({ code = [] }: Result) => code.map(({ text }) => text).join('\n');
  const keys = new Map(results.map((result) => [result, keyOf(textOf(result))]));
  const answerKey = answer && keyOf(answer);
  return (result) => {
    const key = keys.get(result);
    const pupils = results.filter((other) => key && other !== result && keys.get(other) === key);
    return [...(key && key === answerKey ? [modelAnswer] : []), ...pupils.map(({ pupil }) => pupil)];
  };
}
