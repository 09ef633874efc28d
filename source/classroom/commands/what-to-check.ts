import { type Course, type Exercise, exerciseNamed } from '../../../machines/classroom/course.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { listNames, markedTasks, ocrTasks } from '../../../machines/classroom/tasks/index.ts';
import { InputError } from '../../../machines/input.ts';

interface ToCheck {
  readonly tasks: readonly MarkedTask[];
  readonly exercise?: Exercise;
  readonly course?: Course;
}

/** The course is read only if the word names no task. */
export async function whatToCheck(word: string, folder?: string): Promise<ToCheck> {
  const wanted = word.toLowerCase();
  const tasks = wanted === 'all' ? ocrTasks : markedTasks.filter(({ name }) => name === wanted);
  if (tasks.length > 0) return { tasks };
  const course = (await import('../exercises/read-course.ts')).readCourse(folder);
  const exercise = exerciseNamed(course, word);
  if (exercise) return { tasks: [exercise], exercise, course };
  throw new InputError(
    course.faults.findLast(({ name }) => [wanted, ''].includes(name.toLowerCase()))?.message ??
      `There is no task "${word}" to check. Choose from: ${listNames(markedTasks)}, all. Or give an exercise that "pavilion exercises" lists.`,
  );
}
