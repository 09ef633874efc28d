import { existsSync, readdirSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { defaultDataFolder, defaultWorkshopFolder, homeFolder } from './data-folder.ts';
import { orUndefined, printable } from './file-error.ts';

export interface PathOptions {
  readonly scores?: string;
  readonly characters?: string;
  readonly dataDir?: string;
  readonly workshop?: string;
  readonly course?: string;
}

export interface DataFile {
  readonly path: string;
  /** This is true if the path came from a command-line option. */
  readonly named: boolean;
  /** A backup goes in this folder if it cannot go beside the file. */
  readonly dataFolder?: string;
}

export interface Paths {
  readonly scores: DataFile;
  readonly characters: DataFile;
  readonly games: string;
  readonly workshop: string;
  /** The folder of a teacher's course, if one was given. */
  readonly course?: string;
}

function inCurrentFolder(name: string): string | undefined {
  if (existsSync(name)) return name;
  return orUndefined(() => readdirSync('.'))?.find((each) => each.toLowerCase() === name.toLowerCase());
}

export function findPaths({ scores, characters, dataDir, workshop, course }: PathOptions): Paths {
  const chosen = dataDir ?? (process.env.PAVILION_DATA_DIR || undefined);
  const data = chosen ?? defaultDataFolder();
  const find = (name: string, option?: string): DataFile => ({
    path: resolve(option ?? inCurrentFolder(name) ?? join(data, name)),
    named: option !== undefined,
    dataFolder: resolve(data),
  });
  return {
    scores: find('HiScores.txt', scores),
    characters: find('Characters.csv', characters),
    games: resolve(data, 'games'),
    workshop: resolve(workshop ?? (chosen ? join(chosen, 'workshop') : defaultWorkshopFolder())),
    course: course ?? (process.env.PAVILION_COURSE || undefined),
  };
}

/** Shortens a path for display, with `.` for the current folder and `~` for the home folder. */
export function shortPath(path: string): string {
  const under = (folder: string | undefined, mark: string) =>
    folder && path.startsWith(folder + sep) ? mark + path.slice(folder.length) : undefined;
  return printable(under(process.cwd(), '.') ?? under(homeFolder(), '~') ?? path);
}
