import type { Exercise } from '../../../machines/classroom/course.ts';
import type { TextFile } from '../../../machines/classroom/source.ts';
import { cricketFiles } from './cricket.ts';
import { ocrFiles } from './ocr.ts';

/** Exercises may share a starter or a data file, by importing the same one. */
export interface ExerciseFiles {
  /** The name of the file that the pupil edits. */
  readonly fileName: string;
  /** It is Markdown with no title: paragraphs, `##` headings, lists, and code in backticks or fences. */
  readonly brief: string;
  readonly starter: string;
  readonly answer: string;
  /** The files that the program reads. They lie beside it. */
  readonly data: readonly TextFile[];
}

/** The name of the brief that `pavilion exercises --out` writes beside each starter. */
export const printedBrief = 'brief.html';

const filesByName: Readonly<Record<string, ExerciseFiles>> = { ...ocrFiles, ...cricketFiles };

export function filesOf({ name }: Pick<Exercise, 'name'>): ExerciseFiles {
  const files = filesByName[name];
  if (!files) throw new Error(`The exercise ${name} has no files.`);
  return files;
}

/** The data files that come with a task. Only an exercise has any. */
export const dataOf = ({ name }: Pick<Exercise, 'name'>) => filesByName[name]?.data ?? [];
