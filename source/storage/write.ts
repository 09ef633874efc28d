import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  existsSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { writeFileSync as replaceFile } from 'atomically';
import { attempt, explaining, FileError, tryTo } from './file-error.ts';
import { largestFile, readBytes } from './read.ts';

/** The file behind any symbolic links, even if it is yet to be created. */
export function realFile(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync(path);
  if (!lstatSync(path, { throwIfNoEntry: false })) return path;
  return realFile(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** Only root can give a file away, but a classmate can keep its group. Some disks have neither, nor modes. */
function takeAfter(path: string, { uid, gid, mode }: Stats): void {
  if (!tryTo(() => chownSync(path, uid, gid))) tryTo(() => chownSync(path, -1, gid));
  tryTo(() => chmodSync(path, mode & 0o777));
}

interface WriteOptions {
  /** The file whose owner and permissions the new one takes. By default, the one that it replaces. */
  readonly standsFor?: string;
  /** Whether to wait for the disk, which guards against a power cut. A kill is survived either way. */
  readonly flush?: boolean;
}

export function writeAtomically(path: string, content: string | Buffer, options: WriteOptions = {}): void {
  const { standsFor = path, flush = true } = options;
  const bytes = Buffer.from(content);
  if (bytes.length > largestFile) {
    throw new FileError(standsFor, 'cannot be written: it would pass the limit of 1 MiB');
  }
  explaining(standsFor, 'written', () => {
    const old = statSync(standsFor, { throwIfNoEntry: false });
    // A rename would replace even a file that is not ours to write.
    if (old && (old.mode & 0o222) === 0) throw new FileError(standsFor, 'cannot be written: it is read-only');
    if (old) accessSync(standsFor, constants.W_OK);
    // We fill the temporary file, since the library takes the half write of a filling disk for a whole one.
    const fill = (temporary: string) => {
      writeFileSync(temporary, bytes);
      if (old) takeAfter(temporary, old);
    };
    replaceFile(realFile(path), undefined, { tmpCreated: fill, mode: false, chown: false, fsync: flush });
  });
}

/** Copies the file to the first free name of NAME.bak, NAME.2.bak, … No backup is ever replaced. */
export function backUp(path: string): string | undefined {
  const bytes = readBytes(path);
  if (!bytes) return undefined;
  for (let nth = 1; ; nth++) {
    const backup = `${path}${nth === 1 ? '' : `.${nth}`}.bak`;
    if (!existsSync(backup)) writeAtomically(backup, bytes, { standsFor: path });
    else if (attempt(() => readBytes(backup)?.equals(bytes)) !== true) continue;
    return backup;
  }
}
