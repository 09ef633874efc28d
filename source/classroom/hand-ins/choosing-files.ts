import type { TextFile } from '../../../machines/classroom/marking/program.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { markedTasks } from '../../../machines/classroom/tasks/index.ts';
import { asksForInput, importsOf, isPythonFile, moduleOf } from '../python/modules.ts';

/** The files of one pupil that may be the answer to a task, likeliest first. */
export function likelyMains({ markScheme }: MarkedTask, files: readonly TextFile[]): string[] {
  const programs = files.filter(({ name }) => isPythonFile(name));
  const imported = programs.flatMap(({ text }) => importsOf(text));
  const scored = programs.map(({ name, text }) => {
    const stem = moduleOf(name).toLowerCase();
    const isForOther =
      markedTasks.some((each) => each.markScheme.fileName.test(stem)) && !markScheme.fileName.test(stem);
    const signs = [
      [markScheme.fileName.test(stem), 3],
      [isForOther, -3],
      [markScheme.isAttemptedBy(text), 2],
      [/^(?:main|game|app|run|final)/.test(stem), 1],
      [/old|test|copy|backup|draft/.test(stem), -2],
      [imported.includes(moduleOf(name)), -2],
      [asksForInput(text), 2],
    ] as const;
    return {
      name,
      isForOther,
      score: signs.reduce((total, [holds, points]) => total + (holds ? points : 0), 0),
    };
  });
  // A file that is named for another task must not be failed at this one, unless there is no other file.
  const possible = scored.some(({ isForOther }) => !isForOther)
    ? scored.filter(({ isForOther }) => !isForOther)
    : scored;
  return possible
    .sort((one, other) => other.score - one.score)
    .slice(0, 3)
    .map(({ name }) => name);
}
