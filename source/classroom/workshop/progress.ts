import { type Lesson, type Progress, standingOf } from '../../../machines/classroom/workshop/lesson.ts';
import type { CourseAndProgress } from '../../../machines/classroom/workshop/machine.ts';
import { readWork } from '../../marker/index.ts';
import { faultInPupilsFolder, readCourse } from '../exercises/read-course.ts';
import { programPath } from '../exercises/write.ts';
import { readBrief } from './read-brief.ts';
import type { WarmPython } from './warm-python.ts';

/** Works out all the progress that needs no Python. */
export async function readLessons(folder: string, course?: string): Promise<CourseAndProgress> {
  const overlap = faultInPupilsFolder(folder, course);
  if (overlap) return { folder, course: [], faults: [overlap], progress: {} };
  const { exercises, faults } = readCourse(course);
  const lessons = exercises.map((exercise) => ({
    ...exercise,
    briefParts: readBrief(exercise.brief),
    hintParts: exercise.hints.map(readBrief),
    path: programPath(exercise, folder),
  }));
  const standings = lessons.map(async (lesson) => [lesson.name, standingOf(await readWork(lesson))] as const);
  return {
    folder,
    course: lessons,
    faults: faults.map(({ message }) => message),
    progress: Object.fromEntries(await Promise.all(standings)),
  };
}

/** Each file is read only when its turn comes, so that a standing is never older than one that was reported before it. */
export async function survey(
  lessons: readonly Lesson[],
  python: WarmPython,
  report: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<void> {
  for (const lesson of lessons) {
    const work = await readWork(lesson);
    const marking =
      work.type === 'program' && !work.isStarter ? await python.mark(lesson, work.source, signal) : {};
    if (signal.aborted) return;
    report({ [lesson.name]: standingOf(work, marking) });
  }
}
