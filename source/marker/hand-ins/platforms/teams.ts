import { join } from 'node:path';
import type { PupilFile } from '../../../../machines/classroom/hand-in.ts';
import { type Entry, type Folder, filesIn, isFile, isFolder, unreadable } from '../tree.ts';
import type { Claim } from './claim.ts';

// Teams keeps work as STAGE/PUPIL OR GROUP/ASSIGNMENT/Version N/FILE, and OneDrive makes the download.

const stages = ['working files', 'submitted files'];
export const isStageName = (name: string) => stages.includes(name.toLowerCase());
export const isStage = (entry: Entry): entry is Folder => isFolder(entry) && isStageName(entry.name);

export const claimsInStage = (stage: Folder): Claim[] =>
  stage.entries.filter(isFolder).map((entry) => ({ entry, pupil: entry.name, id: '', name: stage.name }));

/** Submitted work comes after working files. Each assignment's versions are numbered apart. */
export function uploadIn([stage = '', ...rest]: readonly string[]): PupilFile['upload'] {
  const rank = stages.indexOf(stage.toLowerCase());
  const version = rest.map((part) => /^version (\d+)$/i.exec(part)?.[1]).find(Boolean) ?? 0;
  const series = rest.length > 1 && !/^version \d+$/i.test(rest[0] ?? '') ? (rest[0] ?? '') : '';
  return rank < 0 ? undefined : { series, order: rank * 1e6 + Number(version) };
}

const errorList = '___All_Errors.txt';
const stubEnd = /_Error\.txt$/;
const isStub = (entry: Entry) => {
  const files = filesIn(entry);
  return entry.name.startsWith('__') && files.length > 0 && files.every(({ name }) => stubEnd.test(name));
};

const pathsIn = (entry: Entry): string[][] =>
  isFile(entry) ? [[entry.name]] : entry.entries.flatMap(pathsIn).map((parts) => [entry.name, ...parts]);

function withFailure(folder: Folder, [name = '', ...rest]: readonly string[]): Folder {
  const path = join(folder.path, name);
  const old = folder.entries.find((each) => each.name === name);
  const inner = old && isFolder(old) ? old : { name, path, entries: [] };
  const entry =
    rest.length > 0 ? withFailure(inner, rest) : (old ?? unreadable(path, 'could not be downloaded'));
  return { ...folder, entries: [...folder.entries.filter((each) => each !== old), entry] };
}

/** OneDrive leaves `__PATH_Error.txt` for a file that it could not fetch. This puts the file back, as one that cannot be read. */
export async function withFailedDownloads(folder: Folder): Promise<Folder> {
  const list = folder.entries.filter(isFile).find(({ name }) => name === errorList);
  const text = list ? Buffer.from(await list.read(2 ** 20).catch(() => [])).toString() : '';
  const listed = [...text.matchAll(/^\d+\.\s+(.+?)\s*$/gm)].map(([, path = '']) => path.split('/'));
  const stubs = folder.entries.filter(isStub);
  const failed = stubs
    .flatMap(pathsIn)
    .map((parts) => parts.map((part) => part.replace(/^__/, '').replace(stubEnd, '')));
  const entries: Entry[] = [];
  for (const each of folder.entries)
    if (!stubs.includes(each) && (each !== list || stubs.length === 0))
      entries.push(isFile(each) ? each : await withFailedDownloads(each));
  const known = listed.filter(([first]) => entries.some(({ name }) => name === first));
  return [...failed, ...known].reduce(withFailure, { ...folder, entries });
}
