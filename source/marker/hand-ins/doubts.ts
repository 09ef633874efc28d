import type { HandIn } from '../../../machines/classroom/hand-in.ts';
import { markedTasks } from '../../../machines/classroom/tasks/index.ts';
import { stemOf } from './kinds.ts';
import { wordsIn } from './labels.ts';
import { isFullName, labelOf, type Naming } from './pupil-names.ts';

// Notes for the teacher, where names could be read as one pupil or as two.

/** A word such as Old or Battle could be a surname, unless it is a task's own name. */
function surnameAtStart(label: string): string | undefined {
  const [word] = /^\p{Lu}\p{Ll}+(?!\p{L}|\W?\d)/u.exec(label) ?? [];
  return markedTasks.some(({ name }) => word && name.startsWith(word.toLowerCase())) ? undefined : word;
}

/** Says which of the entries that were given to one pupil could be another pupil's. */
export function doubtsOfOwner(pupil: string, group: readonly Naming[]): string[] {
  const unnumbered = group.length > 1 ? group.filter(({ id }) => id === undefined) : [];
  const labelIn = ({ name }: Naming) => labelOf(stemOf(name), pupil);
  const copy = unnumbered.find((each) => /^(?:\(\d+\)|\d)$/.test(labelIn(each)));
  if (copy)
    return [`${copy.entry.path} was read as more of ${pupil}'s work. If it is a second pupil's, rename it.`];
  const surnameIn = (each: Naming) => surnameAtStart(labelIn(each));
  if (wordsIn(pupil).length > 1 || new Set(unnumbered.flatMap((each) => surnameIn(each) ?? [])).size < 2)
    return [];
  const paths = unnumbered.filter(surnameIn).map(({ entry }) => entry.path);
  return [
    `${paths.join(' and ')} were read as the work of one pupil, ${pupil}. If those are surnames, give a class list.`,
  ];
}

/** A name without what follows it, as in "Asha Khan 10B" or "Asha Khan week 3". */
function leadingName(pupil: string): string {
  const [name = ''] = /^\p{Lu}\p{Ll}\S*(?: \p{Lu}['’]?\p{L}*\p{Ll}\S*)+/u.exec(pupil) ?? [];
  return isFullName(name) ? name : pupil;
}

/** Says which results could be one pupil's. */
export function namesakes(handIns: readonly HandIn[], names: readonly string[] = []): string[] {
  const paths = new Map<string, string[]>();
  for (const { pupil, path } of handIns) {
    const name = names.includes(pupil) ? pupil : leadingName(pupil);
    paths.set(name, [...(paths.get(name) ?? []), path]);
  }
  return [...paths]
    .filter(([, some]) => some.length > 1)
    .map(
      ([pupil, some]) =>
        `${some.length} results have the name ${pupil}: ${some.join(', ')}. If they are one pupil's, put them in one folder.`,
    );
}
