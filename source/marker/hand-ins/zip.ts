import { isUtf8 } from 'node:buffer';
import { crc32 } from 'node:zlib';
import iconv from 'iconv-lite';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { withCommas } from '../../../machines/input.ts';
import { errorCodeOf, FileError, withFileErrors } from '../../storage/file-error.ts';
import { mebibyte } from './limits.ts';

/** `open` gives the path of a zip on disk, or the bytes of one that is inside another. */
export interface ZipSource {
  readonly path: string;
  open(): Promise<string | Uint8Array>;
}

export interface ZipEntry {
  readonly parts: readonly string[];
  readonly isFolder: boolean;
  readonly isLink: boolean;
  readonly size: number;
  read(largest: number): Promise<Uint8Array>;
}

// With these checks on, yauzl would give up a whole class's zip for one bad entry. `readEntry` makes them for each.
const options = { autoClose: false, lazyEntries: true, decodeStrings: false, validateEntrySizes: false };

async function withZip<T>(source: ZipSource, path: string, work: (zip: ZipFile) => Promise<T>): Promise<T> {
  let zip: ZipFile | undefined;
  try {
    const from = await source.open();
    zip = await (typeof from === 'string'
      ? yauzl.openPromise(from, options)
      : yauzl.fromBufferPromise(Buffer.from(from.buffer, from.byteOffset, from.length), options));
    return await work(zip);
  } catch (error) {
    if (error instanceof FileError) throw error;
    if (!/^E[A-Z]+$/.test(errorCodeOf(error) ?? '')) throw new FileError(path, 'is damaged');
    return withFileErrors(path, 'read', () => {
      throw error;
    });
  } finally {
    zip?.close();
  }
}

async function readEntry(source: ZipSource, entry: Entry, path: string, largest: number): Promise<Buffer> {
  if (entry.isEncrypted()) throw new FileError(path, 'is locked with a password');
  if (!entry.canDecodeFileData())
    throw new FileError(path, 'is compressed in an unusual way; unzip it first');
  if (entry.uncompressedSize > largest)
    throw new FileError(path, `is larger than the limit of ${largest / mebibyte} MiB`);
  return withZip(source, path, async (zip) => {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      size += chunk.length;
      if (size > entry.uncompressedSize) throw new FileError(path, 'swells past the size that it states');
      chunks.push(chunk);
    }
    const bytes = Buffer.concat(chunks);
    // One changed byte could turn a right program into a wrong one.
    if (size < entry.uncompressedSize || crc32(bytes) !== entry.crc32)
      throw new FileError(path, 'is damaged');
    return bytes;
  });
}

const [utf8Flag, unicodeField] = [0x800, 0x7075];

/** A Mac writes names in UTF-8 without the flag that says so. A British Windows computer writes code page 850. */
function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: Entry): string {
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? utf8Flag : 0);
  return flags & utf8Flag || extraFields.some(({ id }) => id === unicodeField)
    ? yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false)
    : iconv.decode(fileNameRaw, 'cp850').replaceAll('\\', '/');
}

const linkMode = 0o12;

/** Reads only the zip's index. Nothing is unpacked until an entry is read, and nothing is written to disk. */
export const listZip = (source: ZipSource, mostFiles: number): Promise<ZipEntry[]> =>
  withZip(source, source.path, async (zip) => {
    if (zip.entryCount > mostFiles)
      throw new FileError(source.path, `holds more than the limit of ${withCommas(mostFiles)} files`);
    const entries: ZipEntry[] = [];
    for await (const entry of zip.eachEntry()) {
      const name = nameOf(entry);
      entries.push({
        parts: name.split('/').filter((part) => !/^\.{0,2}$/.test(part)),
        isFolder: name.endsWith('/'),
        isLink: entry.externalFileAttributes >>> 28 === linkMode,
        size: entry.uncompressedSize,
        read: (largest) => readEntry(source, entry, name, largest),
      });
    }
    return entries;
  });
