import filenamify from 'filenamify';
import { printable } from '../../storage/file-error.ts';

/** With its number and a temporary ending, such a name stays under 255 bytes in any script. */
const longestFileName = 70;
const extension = '.html';

/** No pupil's file can have this name, since theirs never start with an underscore. */
export const everyoneFile = `_all pupils${extension}`;

/** Windows and macOS take names that differ only in case, or in how an accent is stored, for one file. */
const keyOf = (name: string) => name.normalize('NFKC').toLowerCase().toUpperCase();

/** Numbers each name that repeats an earlier one, as in "Asha Khan (2)". */
export function distinctNames(names: readonly string[]): string[] {
  const given = new Set(names.map(keyOf));
  const taken = new Set<string>();
  return names.map((name) => {
    const isFree = (each: string) => !taken.has(keyOf(each)) && (each === name || !given.has(keyOf(each)));
    let distinct = name;
    for (let number = 2; !isFree(distinct); number++) distinct = `${name} (${number})`;
    taken.add(keyOf(distinct));
    return distinct;
  });
}

/** A name that starts with a dot or a tilde would be hidden, or taken for clutter. */
function stemOf(pupil: string): string {
  const name = `${printable(pupil).replace(/^[\s._~]+/, '')}${extension}`;
  const safe = filenamify(name, { replacement: '-', maxLength: longestFileName });
  return safe.slice(0, -extension.length).replace(/[. ]+$/, '') || 'pupil';
}

/** A file name for each pupil, in the same order. They are safe and distinct on Windows, macOS and Linux. */
export const fileNamesFor = (pupils: readonly string[]) =>
  distinctNames(pupils.map(stemOf)).map((stem) => stem + extension);
