import * as v from 'valibot';
import type { HandedFile } from '../../../machines/classroom/hand-in.ts';
import type { Marks } from '../../../machines/classroom/result.ts';
import { generatorTag } from '../../classroom/reports/generator.ts';
import { decodeVerbatim, lineEnd } from '../../storage/decode.ts';
import { FileError } from '../../storage/file-error.ts';
import { holdsPython } from '../python/modules.ts';
import { codeOfCells, needsNotebook, wordProcessorFault } from '../python/pasted-code.ts';
import { holdsCode, type Kind, kindOf } from './kinds.ts';
import { limits } from './limits.ts';

export interface Contents {
  /** This is `undefined` if the file cannot be read as text. */
  readonly text?: string;
  /** Why the file cannot be run. It is `undefined` for a program. */
  readonly problem?: string;
  /** Whether a limit or a fault kept it from being read, so that it may hold anything. */
  readonly isUnread?: boolean;
  /** Why a fail may come from the form in which the program was handed in. */
  excuse?(marks: Marks): string | undefined;
}

const decoded = async (file: HandedFile, largest: number) =>
  decodeVerbatim(file.path, Buffer.from(await file.read(largest))).text.replace(lineEnd, '\n');

const ifPython = (file: HandedFile, text: string): Contents =>
  holdsPython(text) ? { text } : { text, problem: `${file.name} holds no Python.` };

function fromEditor(file: HandedFile, editor: string, typed: string, hasMargins = false): Contents {
  const text = typed.replace(/[\u00a0\u2007\u202f]/g, ' ').replace(/[\u00ad\u200b]/g, '');
  function excuse(marks: Marks) {
    const fault = wordProcessorFault(text, marks) ?? (hasMargins ? 'lost its indents' : undefined);
    return fault && `${editor} may have ${fault}, so ask for the .py file.`;
  }
  return { ...ifPython(file, text), excuse };
}

async function readDocument(file: HandedFile): Promise<Contents> {
  const { readWord } = await import('./word.ts');
  const { text, hasMargins } = await readWord(file.path, await file.read(limits.documentBytes));
  return fromEditor(file, 'Word', text, hasMargins);
}

/** Moodle and Canvas export what a pupil typed into the browser as a page. */
async function readPage(file: HandedFile): Promise<Contents> {
  const { Parser } = await import('htmlparser2');
  const isHidden = (tag: string) => /^(?:head|title|script|style|h1)$/.test(tag);
  let [text, hidden, hasMargins] = ['', 0, false];
  new Parser({
    onopentag(tag, { style = '' }) {
      if (isHidden(tag)) hidden++;
      hasMargins ||= tag === 'p' && /(?:margin|padding)-left/.test(style);
    },
    ontext(part) {
      if (hidden === 0) text += part;
    },
    onclosetag(tag) {
      if (isHidden(tag)) hidden--;
      if (/^(?:br|p|div|pre|li|tr|h\d)$/.test(tag)) text += '\n';
    },
  }).end(await decoded(file, limits.textBytes));
  return fromEditor(file, "The browser's editor", text.trim(), hasMargins);
}

const notebookSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    cells: v.array(v.object({ cell_type: v.string(), source: v.union([v.string(), v.array(v.string())]) })),
  }),
);

async function readNotebook(file: HandedFile): Promise<Contents> {
  const notebook = v.safeParse(notebookSchema, await decoded(file, limits.documentBytes));
  if (!notebook.success) throw new FileError(file.path, 'is damaged, or is not a notebook');
  const cells = notebook.output.cells
    .flatMap(({ cell_type, source }) => (cell_type === 'code' ? [source].flat().join('') : []))
    .map((cell) => cell.replace(lineEnd, '\n'))
    .filter((cell) => cell.trim());
  if (cells.length === 0) return { problem: `${file.name} has no code cells.` };
  const text = codeOfCells(cells);
  if (text.length > limits.textBytes) throw new FileError(file.path, 'has more code than the limit of 1 MiB');
  const reason = 'It may work only in a notebook, so ask for a .py file.';
  return { text, excuse: (marks) => (needsNotebook(cells, marks) ? reason : undefined) };
}

const readText = async (file: HandedFile) => ifPython(file, await decoded(file, limits.textBytes));
const refusing = (problem: string) => async () => ({ problem });
const notReadable = refusing('It is not a .py file, and no program can be read from this kind of file.');
const notZip = refusing('It is an archive of a kind that cannot be opened. Only .zip is read.');

const readers: Readonly<Record<Kind, (file: HandedFile) => Promise<Contents>>> = {
  python: async (file) => ({ text: await decoded(file, limits.textBytes) }),
  text: readText,
  unknown: readText,
  data: async (file) => ({ text: await decoded(file, limits.textBytes), problem: `${file.name} is data.` }),
  word: readDocument,
  page: readPage,
  notebook: readNotebook,
  otherLanguage: refusing('It is not a .py file, and only Python 3 is run.'),
  zip: notZip,
  otherArchive: notZip,
  otherDocument: notReadable,
  sheet: notReadable,
};

async function startOf(file: HandedFile): Promise<string> {
  if (!['page', 'data'].includes(kindOf(file.name))) return '';
  const bytes = await file.read(limits.documentBytes).catch(() => new Uint8Array());
  return Buffer.from(bytes.subarray(0, 1000)).toString();
}

/** Whether `check --feedback` wrote this file. */
export async function isFeedback(file: HandedFile): Promise<boolean> {
  const start = kindOf(file.name) === 'page' ? await startOf(file) : '';
  return start.includes(generatorTag) && start.includes('<title>Feedback for ');
}

/** Whether `check` wrote this file, in this release or an earlier one. */
export async function isReport(file: HandedFile): Promise<boolean> {
  const start = await startOf(file);
  const heading = /: marking report<\/title>|^\W*Pupil,(?:Program,Verdict|[^,]+: verdict),/;
  return start.includes(generatorTag) || heading.test(start);
}

/** Reads a file of any kind. One that cannot be read has a `problem`, so that it costs only its own pupil. */
export async function contentsOf(file: HandedFile): Promise<Contents> {
  const kind = kindOf(file.name);
  const mayHoldCode = holdsCode(file.name) || kind === 'word';
  if (file.problem)
    return {
      problem: `${file.problem}.`,
      isUnread: mayHoldCode || ['text', 'page', 'unknown'].includes(kind),
    };
  if (await isReport(file)) return { text: '', problem: 'It is an earlier report.' };
  try {
    return await readers[kind](file);
  } catch (error) {
    if (error instanceof FileError) return { problem: `${error.message}.`, isUnread: mayHoldCode };
    throw error;
  }
}
