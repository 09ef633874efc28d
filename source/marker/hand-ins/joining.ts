import type { Course } from '../../../machines/classroom/course.ts';
import type { HandIn } from '../../../machines/classroom/hand-in.ts';
import { formCode, titleIn, topicsNamedBy } from './labels.ts';
import type { Found } from './layout.ts';
import { wordsOfName } from './matching.ts';

// A platform exports each assignment apart, and Moodle numbers the pupils afresh in each.

/** The exercise or the exam tasks that a folder's name says that it is for. */
function subjectsOf(folder: string, { folderNames }: Course): string[] {
  const titles = folderNames.filter((title) => titleIn(folder, title));
  return titles.length > 0 ? titles : topicsNamedBy(folder).map(({ name }) => name);
}

/** Makes one pupil of those who share a name and a class, if they have one number or a folder for each task. */
export function joinTasks(found: readonly Found[], course: Course): HandIn[] {
  const folderOf = ({ within }: Found) =>
    within.findLast((name) => subjectsOf(name, course).length > 0) ?? '';
  const keyOf = ({ pupil, within }: Found) =>
    [wordsOfName(pupil), within.join('/').replaceAll('_', ' ').toLowerCase().match(formCode)].join('/');
  const groups = new Map<string, Found[]>();
  for (const each of found) groups.set(keyOf(each), [...(groups.get(keyOf(each)) ?? []), each]);

  function areOnePupil(parts: readonly Found[]): boolean {
    const subjects = parts.flatMap((part) => subjectsOf(folderOf(part), course));
    const areForDifferentTasks = parts.every(folderOf) && new Set(subjects).size === subjects.length;
    // Canvas and Blackboard keep a pupil's number from one assignment to the next.
    return (
      areForDifferentTasks || parts.every(({ id, within }) => id && within.length > 0 && id === parts[0]?.id)
    );
  }

  return found.flatMap((handIn) => {
    const namesakes = groups.get(keyOf(handIn)) ?? [];
    const parts = areOnePupil(namesakes) ? namesakes : [handIn];
    if (parts[0] !== handIn) return [];
    const files = parts.flatMap((part) => {
      // The name of the path that was given is a label only where it tells one part from another.
      const label = parts.length > 1 || part.within.indexOf(folderOf(part)) > 0 ? folderOf(part) : '';
      const folder = parts.length > 1 ? `${label || part.within.at(-1)}/` : '';
      return part.files.map((file) => ({
        ...file,
        name: folder + file.name,
        labels: [label, ...file.labels],
      }));
    });
    const { within: _, ...own } = handIn;
    return {
      ...own,
      files,
      neighbours: parts.length > 1 ? parts.flatMap(({ neighbours }) => neighbours) : own.neighbours,
    };
  });
}
