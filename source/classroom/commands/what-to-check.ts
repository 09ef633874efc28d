import type { Course } from '../../../machines/classroom/course.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { listNames, markedTasks, ocrTasks } from '../../../machines/classroom/tasks/index.ts';
import { InputError } from '../../../machines/input.ts';
import { readCourse } from '../exercises/read-course.ts';

/** Reading an exercise takes time, so only those that will be marked are read. */
export function whatToCheck(word: string, folder?: string): { tasks: readonly MarkedTask[]; course: Course } {
  const wanted = word.toLowerCase();
  const course = readCourse(folder, (name) => wanted === 'course' || name === wanted);
  const tasks = wanted === 'all' ? ocrTasks : markedTasks.filter(({ name }) => name === wanted);
  if (tasks.length > 0) {
    // In a Workshop folder, an exam task means a built-in exercise.
    const builtIn = readCourse(undefined, (name) => tasks.some((task) => name === `${task.name}-program`));
    return { tasks, course: { ...builtIn, folderNames: [...builtIn.folderNames, ...course.folderNames] } };
  }
  if (course.exercises.length > 0) return { tasks: course.exercises, course };
  throw new InputError(
    course.faults.findLast(({ name }) => [wanted, ''].includes(name.toLowerCase()))?.message ??
      `There is no task "${word}" to check. Choose from: ${listNames(markedTasks)}, all, course. Or give an exercise that "pavilion exercises" lists${folder ? '' : ', or add --course DIR for your own'}.`,
  );
}
