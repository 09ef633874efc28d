import { basename, dirname } from 'node:path';
import {
  type Course,
  type Exercise,
  exerciseNamed,
  isExercise,
} from '../../../../machines/classroom/course.ts';
import type { ClassWork } from '../../../../machines/classroom/hand-in.ts';
import type { MarkedTask } from '../../../../machines/classroom/task.ts';

// A Workshop folder has a folder for each exercise that its pupil has opened.

export const isWorkshopName = (name: string) => /^(?:dice-)?workshop$/i.test(name);

/** The exercise whose folder a path runs through. */
export const exerciseIn = (parts: readonly string[], { folderNames }: Course) =>
  parts.map((part) => part.toLowerCase()).findLast((part) => folderNames.includes(part));

/** The Workshop moves a pupil's files into such a folder when they start again. */
export const isSetAside = (parts: readonly string[]) => parts.some((part) => /^old-\d+$/.test(part));

/** An exercise's folder and the Workshop's are named alike for everyone, so the pupil is the nearest above them. */
export function ownerOf(folder: string, course: Course): string {
  const name = basename(folder);
  return ((exerciseIn([name], course) || isWorkshopName(name)) && ownerOf(dirname(folder), course)) || name;
}

/** In a Workshop, an exam task means the exercise in which the pupil writes the whole program. */
export const exerciseFor = (task: MarkedTask, course: Course): Pick<Exercise, 'name'> & Partial<Exercise> =>
  isExercise(task)
    ? task
    : (exerciseNamed(course, `${task.name}-program`) ?? {
        name: `${task.name}-program`,
        fileName: `${task.name}.py`,
      });

/** One note stands for all the files of the Workshops that play no part in these tasks. */
export function leftOutNotes(tasks: readonly MarkedTask[], { handIns, course }: ClassWork): string[] {
  const names = tasks.map((task) => exerciseFor(task, course).name);
  const isMarked = (exercise: string) => names.some((name) => name.toLowerCase() === exercise);
  const files = handIns.flatMap((handIn) =>
    handIn.files.some(({ exercise }) => exercise) ? handIn.files : [],
  );
  if (!files.some(({ exercise, name }) => !isMarked(exercise ?? '') || isSetAside(name.split('/'))))
    return [];
  const marked = names.length > 3 ? "the course's exercises" : names.join(', ');
  return [`In Workshop folders, only the present work on ${marked} was marked.`];
}
