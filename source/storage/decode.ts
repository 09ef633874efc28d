import { isAscii, isUtf8 } from 'node:buffer';
// Node's own TextDecoder reads Windows-1252 as Latin-1 in some versions, which garbles letters such as Š.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { FileError } from './file-error.ts';

export const lineEnd = /\r\n|\r|\n/g;

const ansi = 'Windows-1252';
/** DOS programs and `copy` end a file with Ctrl+Z, and some pad it with zeros. */
const endPadding = '\x1a\0\r\n';
/** Pasted text and joined files bring these invisible characters, which would make equal names differ. */
const invisible = /[\u061c\u200b\u200e\u200f\u2060\ufeff]/g;

const notText = (path: string, cause: string, line?: number) =>
  new FileError(path, `${cause}; save it again as UTF-8`, line);

function decode(path: string, bytes: Buffer, encoding: string): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw notText(path, `is damaged ${encoding.toUpperCase().replace(/[LB]E$/, '')} text`);
  }
}

/** A file with some lines in UTF-8 and some not would garble a name, whichever way it was read. */
function refuseMixedLines(path: string, bytes: Buffer): void {
  const texts = bytes.toString('latin1').split(lineEnd);
  const lines = texts.map((text) => Buffer.from(text, 'latin1'));
  if (lines.some((line) => isUtf8(line) && !isAscii(line)))
    throw notText(
      path,
      'is not UTF-8, as the rest of the file is',
      lines.findIndex((line) => !isUtf8(line)) + 1,
    );
}

/** Reads what Notepad and Excel save: UTF-8, UTF-16 with a byte-order mark, and "ANSI". */
export function decodeVerbatim(path: string, file: Buffer) {
  // A final Ctrl+Z is one byte even after UTF-16, where it would look like half a character.
  const bytes = file.length % 2 === 1 && file.at(-1) === 0x1a ? file.subarray(0, -1) : file;
  const encoding = getBOMEncoding(bytes) ?? (isUtf8(bytes) ? 'utf-8' : ansi);
  if (!encoding.startsWith('utf-16') && !isUtf8(bytes)) refuseMixedLines(path, bytes);
  const padded = decode(path, bytes, encoding);
  let end = padded.length;
  while (end > 0 && endPadding.includes(padded.charAt(end - 1))) end--;
  const text = padded.slice(0, end);
  const line = text.includes('\0') && text.split(lineEnd).findIndex((each) => each.includes('\0')) + 1;
  if (line) throw notText(path, 'has a NUL character, or is UTF-32 or UTF-16 with no byte-order mark', line);
  // The encoding is named only when it had to be assumed, so that the user can be told.
  return { text, guess: encoding === ansi ? ansi : undefined };
}

/** Reads a list of names. A program keeps its invisible characters, since Python would refuse them. */
export function decodeText(path: string, file: Buffer) {
  const { text, guess } = decodeVerbatim(path, file);
  return { text: text.replace(invisible, ''), guess };
}
