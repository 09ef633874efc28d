import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { graphemes, hasControlCharacter } from '../../machines/names.ts';
import { homeFolder } from './data-folder.ts';
import { orUndefined } from './file-error.ts';

// A path that is typed into the app has not been through a shell, so the shell's work is done here.

const isWindows = sep === '\\';
const lastSeparator = isWindows ? /[/\\](?=[^/\\]*$)/ : /\/(?=[^/]*$)/;

const withHome = (path: string) => path.replace(/^~(?=$|[/\\])/, (tilde) => homeFolder() ?? tilde);

/** A file that is dragged into a terminal comes in quotes, or with a backslash before each space. */
function unquoted(text: string): string {
  if (existsSync(withHome(text))) return text;
  const quoted = /^\s*(["'])(.*?)(?:\1\s*)?$/.exec(text)?.[2];
  if (quoted !== undefined) return quoted.replaceAll(String.raw`'\''`, "'");
  return isWindows ? text.trimStart() : text.trimStart().replace(/\\(.)/g, '$1');
}

/** The path that the user means by this text. */
export const pathFrom = (text: string) => withHome(unquoted(existsSync(text) ? text : text.trim()));

/** macOS stores an accent apart from its letter, and a keyboard types them as one. */
const folded = (name: string) => name.normalize('NFC').toLowerCase();

function split(path: string): [folder: string, name: string] {
  const end = path.search(lastSeparator) + 1;
  return [path.slice(0, end), path.slice(end)];
}

/** A name with a control character is left out, because it could not be shown in a field. */
const entriesOf = (folder: string) =>
  (orUndefined(() => readdirSync(withHome(folder) || '.', { withFileTypes: true })) ?? []).filter(
    ({ name }) => !hasControlCharacter(name),
  );

/** Corrects the case of each part of a folder's path, which is empty or ends in a separator. */
function inItsOwnCase(folder: string): string {
  if (folder === '' || existsSync(withHome(folder))) return folder;
  const [typedParent, typed] = split(folder.slice(0, -1));
  const parent = inItsOwnCase(typedParent);
  const found = entriesOf(parent).find(({ name }) => folded(name) === folded(typed));
  return parent + (found?.name ?? typed) + folder.slice(-1);
}

/** Returns the longest start of `model` that all the names share, ignoring upper and lower case. */
function commonStart(model: string, names: readonly string[]): string {
  let start = '';
  for (const next of graphemes(model)) {
    if (!names.every((name) => folded(name).startsWith(folded(start + next)))) break;
    start += next;
  }
  return start;
}

/**
 * Completes a path as far as its candidates agree. They are folders, whose names end in a separator, and the files
 * whose names match `files`.
 */
export function completePath(text: string, files?: RegExp): { text: string; candidates: readonly string[] } {
  const path = unquoted(text);
  if (path === '~' || split(path)[1] === '..') return { text: path + sep, candidates: [path + sep] };
  const [typedFolder, start] = split(path);
  const folder = inItsOwnCase(typedFolder);
  const leadsToFolder = (link: string) =>
    orUndefined(() => statSync(join(withHome(folder), link)).isDirectory());
  const candidates = entriesOf(folder)
    .filter(({ name }) => folded(name).startsWith(folded(start)) && (start !== '' || !name.startsWith('.')))
    .flatMap((entry) => {
      const { name } = entry;
      if (entry.isDirectory() || (entry.isSymbolicLink() && leadsToFolder(name))) return name + sep;
      return files?.test(name) ? name : [];
    })
    .sort((one, other) => one.localeCompare(other, 'en', { numeric: true }));
  const model = candidates.find((name) => name.startsWith(start)) ?? candidates[0];
  return { text: model === undefined ? text : folder + commonStart(model, candidates), candidates };
}
