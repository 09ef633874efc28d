import { isUtf8 } from 'node:buffer';
import { FileError } from './file-error.ts';

export const lineEnd = /\r\n|\r|\n/g;

/** UTF-16 shows in its byte-order mark or, without one, in the zero half of every digit and separator. */
function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zeros = (parity: number) => bytes.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (!bytes.includes(0) || bytes.length % 2 === 1) return undefined;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) < bytes.length / 8) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function decodeUtf16(path: string, bytes: Buffer, order: string): string {
  try {
    return new TextDecoder(order, { fatal: true }).decode(bytes);
  } catch {
    throw new FileError(path, 'is damaged UTF-16 text; save it again as UTF-8');
  }
}

/** Read as either encoding, a file with lines of both would garble some name. */
function refuseMixedEncodings(path: string, bytes: Buffer): void {
  const lines = bytes.toString('latin1').split(lineEnd);
  const isUtf8Line = (line: string) => isUtf8(Buffer.from(line, 'latin1'));
  if (
    lines[0]?.startsWith('\xef\xbb\xbf') ||
    lines.some((line) => /[\x80-\xff]/.test(line) && isUtf8Line(line))
  ) {
    const line = lines.findIndex((each) => !isUtf8Line(each)) + 1;
    throw new FileError(path, 'is not UTF-8, as the rest of the file is; save it again as UTF-8', line);
  }
}

/** Where Windows-1252 differs from Latin-1, from 0x80 on. A Node without full ICU has no decoder for it. */
const windows1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const decodeWindows1252 = (bytes: Buffer) =>
  bytes.toString('latin1').replace(/[\x80-\x9f]/g, (byte) => windows1252.charAt(byte.charCodeAt(0) - 0x80));

export interface Decoded {
  readonly text: string;
  /** The encoding, where the bytes could not show which it is. */
  readonly guess?: string;
}

function decode(path: string, bytes: Buffer): Decoded {
  const order = utf16Order(bytes);
  if (order) return { text: decodeUtf16(path, bytes, order) };
  if (isUtf8(bytes)) return { text: bytes.toString() };
  refuseMixedEncodings(path, bytes);
  return { text: decodeWindows1252(bytes), guess: 'Windows-1252' };
}

/** DOS programs and `copy` end a file with Ctrl+Z, and some pad it with zeros. */
const endMarks = '\x1a\0';
/** Byte-order marks, and the unseen marks of direction and spacing that come along with pasted text. */
const unseenMarks = /[\u061c\u200b\u200e\u200f\u2060\ufeff]/g;

export function decodeText(path: string, bytes: Buffer): Decoded {
  const hasOddEnd = bytes.length % 2 === 1 && bytes.at(-1) === 0x1a;
  const { text, guess } = decode(path, hasOddEnd ? bytes.subarray(0, -1) : bytes);
  let end = text.length;
  while (end > 0 && `${endMarks}\r\n`.includes(text.charAt(end - 1))) end--;
  return { text: text.slice(0, end).replace(unseenMarks, ''), guess };
}
