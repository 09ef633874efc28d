import { printedBrief } from '../../../machines/classroom/course.ts';
import { isMadeByPython, isPythonFile } from '../python/modules.ts';

const extensions = {
  text: 'txt',
  word: 'docx',
  notebook: 'ipynb',
  page: 'html?',
  zip: 'zip',
  data: 'csv|json|dat',
  sheet: 'xls[xm]?|ods|numbers|gsheet',
  otherLanguage: 'java|cs|vb|bas|js|ts|c|cpp|pas|rb|php|lua|go|rs|swift|kt|sb[23]?',
  otherArchive: '7z|rar|tar|gz|tgz',
  otherDocument: 'pdf|doc|odt|rtf|pages|pptx?|one|gdoc|url|lnk|png|jpe?g|gif|bmp|heic|webp|mp4|mov|exe',
} as const;

/** A file of the kind `unknown` has no extension, or an unusual one, and may still hold a program. */
export type Kind = keyof typeof extensions | 'python' | 'unknown';

const isKind = (name: string): name is keyof typeof extensions => name in extensions;
const patterns = Object.keys(extensions)
  .filter(isKind)
  .map((kind) => ({ kind, pattern: new RegExp(`\\.(?:${extensions[kind]})$`, 'i') }));

export const kindOf = (name: string): Kind =>
  isPythonFile(name) ? 'python' : (patterns.find(({ pattern }) => pattern.test(name))?.kind ?? 'unknown');

/** Whether a file is surely meant to hold a program, even if it cannot be opened. */
export const holdsCode = (name: string) =>
  ['python', 'notebook', 'zip', 'otherArchive', 'otherLanguage'].includes(kindOf(name));

/** Windows hides extensions, so pupils save names such as `dice.py.txt`. */
export function stemOf(name: string): string {
  const stem = name.replace(kindOf(name) === 'unknown' ? /\.[a-z]{2,3}$/ : /\.\w+$/, '');
  return stem.replace(/(?:\.(?:pyw?|txt|tar))+$/i, '') || name;
}

/** The system and the editors make these, and they are left out of every report. */
export const isClutter = (name: string) =>
  /^[.~]|^(?:__MACOSX|node_modules|thumbs\.db|desktop\.ini|\$RECYCLE\.BIN|Icon\r)$/i.test(name) ||
  name === printedBrief ||
  isMadeByPython(name);
