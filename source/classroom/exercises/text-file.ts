import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { withCommas } from '../../../machines/input.ts';
import { decodeText, decodeVerbatim, lineEnd } from '../../storage/decode.ts';
import { FileError, orUndefined, printable } from '../../storage/file-error.ts';
import { readBytes } from '../../storage/read.ts';

export const namesIn = (folder: string) => orUndefined(() => readdirSync(folder)) ?? [];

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
export function readText(path: string, decode = decodeVerbatim): string {
  const bytes = readBytes(path);
  if (!bytes) throw missing(path);
  const { text } = decode(path, bytes);
  return text && `${text.replace(lineEnd, '\n')}\n`;
}

const longestProse = 100_000;

/** Reads a brief or a YAML file. Pasted text brings invisible characters, and indents made of no-break spaces. */
export function readProse(path: string): string {
  const text = readText(path, decodeText);
  if (text.length > longestProse)
    throw new FileError(path, `has over ${withCommas(longestProse)} characters`);
  return text.replaceAll('\u00a0', ' ').replace(/[^\n\t]+/g, printable);
}
