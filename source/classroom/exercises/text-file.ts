import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { decodeVerbatim, lineEnd } from '../../storage/decode.ts';
import { FileError, orUndefined } from '../../storage/file-error.ts';
import { readBytes } from '../../storage/read.ts';

const namesIn = (folder: string) => orUndefined(() => readdirSync(folder)) ?? [];

/** Capitals are ignored, so that a course that was written on Windows works on any system. */
export function findIn(folder: string, name: string): string | undefined {
  const names = namesIn(folder);
  const found = names.includes(name) ? name : names.find((each) => each.toLowerCase() === name.toLowerCase());
  return found && join(folder, found);
}

const stemOf = (name: string) => name.toLowerCase().split('.')[0];

/** Finds a file whose name differs only in its ending, as when Notepad saves `brief.md` as `brief.md.txt`. */
export const misnamed = (path: string) =>
  namesIn(dirname(path)).find((name) => stemOf(name) === stemOf(basename(path)));

export function missing(path: string): FileError {
  const near = misnamed(path);
  const advice = near ? `, but there is ${near}. Save that as plain text, named ${basename(path)}` : '';
  return new FileError(path, `is missing${advice}`);
}

/** Every line of the text ends in `\n`, however the file was saved. */
export function readText(path: string): string {
  const bytes = readBytes(path);
  if (!bytes) throw missing(path);
  const { text } = decodeVerbatim(path, bytes);
  return text && `${text.replace(lineEnd, '\n')}\n`;
}
