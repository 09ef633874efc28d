import type { Course } from './course.ts';
import type { Result, Unused } from './result.ts';

/** The names on a class list. Each note names a row that was not taken for a pupil. */
export interface ClassList {
  readonly names: readonly string[];
  readonly notes: readonly string[];
}

/** A file on disk or in an archive. Its bytes are read only when they are wanted. */
export interface HandedFile {
  readonly name: string;
  /** The path of a file in an archive runs through it, as in `class.zip/Asha/dice.py`. */
  readonly path: string;
  /** Why it cannot be read, if that is known without trying. */
  readonly problem?: string;
  /** This rejects if the file is damaged, or has more than `largest` bytes. */
  read(largest: number): Promise<Uint8Array>;
}

export interface PupilFile {
  readonly file: HandedFile;
  /** Its path within the pupil's work, without what a learning platform added. */
  readonly name: string;
  /** Each part of that path, without the pupil's name or the extension. These tell its task and its version. */
  readonly labels: readonly string[];
  /** The exercise in whose Workshop folder it lies, in lower case. */
  readonly exercise?: string;
  /** Among a platform's uploads in one series, a higher `order` replaces a lower. */
  readonly upload?: { readonly series: string; readonly order: number };
}

/** All that one pupil handed in, for any task. */
export interface HandIn {
  readonly pupil: string;
  /** The name on the work, if a class list gave the pupil theirs. */
  readonly handedInAs?: string;
  /** The learning platform's number for the pupil, if it gave one. */
  readonly id?: string;
  /** Canvas runs the surname and the forename together, in that order. */
  readonly isSurnameFirst?: boolean;
  /** The pupil's folder, or their first file. */
  readonly path: string;
  readonly files: readonly PupilFile[];
  /** The files that lie beside the pupil's in a class's folder, and which their programs may import. */
  readonly neighbours: readonly HandedFile[];
}

export interface ClassWork {
  /** The course whose exercises' folders were looked for. */
  readonly course: Course;
  readonly handIns: readonly HandIn[];
  /** The files that belong to no pupil. */
  readonly strays: readonly Unused[];
  /** The names on the class list that have no work. */
  readonly missing: readonly string[];
  /** Each says how a doubtful layout or name was read, and how to get the other reading. */
  readonly notes: readonly string[];
}

/** What a report says besides the results. */
export interface LooseEnds extends Pick<ClassWork, 'missing' | 'notes'> {
  readonly unused: readonly Unused[];
}

export const noWork: ClassWork = {
  course: { exercises: [], faults: [], folderNames: [] },
  handIns: [],
  strays: [],
  missing: [],
  notes: [],
};

export function looseEndsOf({ strays, missing, notes }: ClassWork, results: readonly Result[]): LooseEnds {
  const used = new Set(results.flatMap(({ program, uses }) => [program, ...uses]));
  const unused = [...results.flatMap((result) => result.unused), ...strays];
  return { missing, unused: unused.filter(({ path }) => !used.has(path)), notes };
}
