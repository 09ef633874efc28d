import { basename, dirname, relative, sep } from 'node:path';
import type { HandIn } from '../../../machines/classroom/hand-in.ts';
import { tasksIn } from './labels.ts';
import { wordsOfName } from './matching.ts';
import { formCode } from './pupil-names.ts';

// A platform exports each assignment apart, and Moodle numbers the pupils afresh in each.

interface Part {
  readonly handIn: HandIn;
  /** The folder or zip that it is in. A file that is given by name is in none. */
  readonly folder: string;
  /** The folder or zip that names the task, or '' if none does. */
  readonly label: string;
  /** The class that its folders name, such as "10b". */
  readonly form: string;
}

/** One of the `given` paths led to the hand-in. */
function partOf(handIn: HandIn, given: readonly string[]): Part {
  const top = given.find((path) => !relative(path, dirname(handIn.path)).startsWith('..'));
  const folders =
    top === undefined
      ? []
      : [basename(top), ...relative(top, dirname(handIn.path)).split(sep)].filter(Boolean);
  const form = folders.join('/').replaceAll('_', ' ').match(formCode)?.join().toLowerCase() ?? '';
  return {
    handIn,
    folder: folders.at(-1) ?? '',
    label: folders.findLast((name) => tasksIn(name).length > 0) ?? '',
    form,
  };
}

function areForDifferentTasks(parts: readonly Part[]): boolean {
  const tasks = parts.flatMap(({ label }) => tasksIn(label));
  return parts.every(({ label }) => label) && new Set(tasks).size === tasks.length;
}

/** Canvas keeps a pupil's number from one assignment to the next. */
const haveOneNumber = (parts: readonly Part[]) =>
  parts.every(({ handIn: { id }, folder }) => id && folder && id === parts[0]?.handIn.id);

const joined = ({ pupil, path }: HandIn, parts: readonly Part[]): HandIn => ({
  pupil,
  path,
  files: parts.flatMap(({ handIn, folder, label }) =>
    handIn.files.map((file) => ({
      ...file,
      name: `${label || folder}/${file.name}`,
      labels: [label, ...file.labels],
    })),
  ),
  neighbours: parts.flatMap(({ handIn }) => handIn.neighbours),
});

/** Makes one pupil of those who share a name and a class, if they have one number or a folder for each task. */
export function joinTasks(handIns: readonly HandIn[], given: readonly string[]): HandIn[] {
  const groups = new Map<string, Part[]>();
  const namesakes = handIns.map((handIn) => {
    const part = partOf(handIn, given);
    const key = `${wordsOfName(handIn.pupil).join(' ')}/${part.form}`;
    const group = groups.get(key) ?? [];
    group.push(part);
    groups.set(key, group);
    return { handIn, group };
  });
  return namesakes.flatMap(({ handIn, group }) => {
    if (group.length === 1 || !(areForDifferentTasks(group) || haveOneNumber(group))) return handIn;
    return group[0]?.handIn === handIn ? joined(handIn, group) : [];
  });
}
