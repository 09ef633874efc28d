import { posix } from 'node:path';
import { limits, type TextFile } from '../../../machines/classroom/marking/run.ts';
import type { FileSystem } from './emscripten.ts';
import { Halt } from './interpreter.ts';

export const home = '/pupil';
const handedInAt = 1000;

/** Python's file system, which is all in memory. */
export interface Disk {
  /** Removes all that the last run left, and writes these files. It throws if Python's own files are harmed. */
  reset(files: readonly TextFile[]): void;
  /** The paths of the files that were written since. */
  changes(): string[];
}

export function openDisk(fs: FileSystem): Disk {
  /** A folder comes after what is in it. */
  const walk = (folder: string): string[] =>
    fs
      .readdir(folder)
      .filter((name) => name !== '.' && name !== '..')
      .map((name) => posix.join(folder, name))
      .filter((path) => path !== '/proc/self/fd')
      .flatMap((path) => (fs.isDir(fs.lstat(path).mode) ? [...walk(path), path] : [path]));
  function stateOf(path: string): string {
    const { ino, mode, size, mtime } = fs.lstat(path);
    return [ino, mode, ...(fs.isFile(mode) ? [size, mtime.getTime()] : [])].join();
  }
  const own = new Map(walk('/').map((path) => [path, stateOf(path)]));
  const ownStreams = [...fs.streams];

  let used = 0;
  function spend(bytes: number): void {
    used += Math.max(0, bytes);
    if (used > limits.filesMiB * 2 ** 20) throw new Halt({ type: 'limit', limit: 'files' });
  }
  const { write, filesystems } = fs;
  const { resizeFileStorage } = filesystems.MEMFS;
  fs.write = (stream, buffer, offset, length, position, canOwn) => {
    const { usedBytes } = stream.node;
    if (usedBytes !== undefined) spend(length + Math.max(0, (position ?? stream.position) - usedBytes));
    return write(stream, buffer, offset, length, position, canOwn);
  };
  filesystems.MEMFS.resizeFileStorage = (node, size) => {
    spend(size - node.usedBytes);
    resizeFileStorage(node, size);
  };

  return {
    reset(files) {
      for (const [fd, stream] of fs.streams.entries())
        if (stream && stream !== ownStreams[fd]) fs.close(stream);
      fs.ignorePermissions = true;
      fs.chdir('/');
      for (const path of walk('/').filter((each) => !own.has(each))) {
        if (fs.isDir(fs.lstat(path).mode)) fs.rmdir(path);
        else fs.unlink(path);
      }
      fs.ignorePermissions = false;
      const isWhole =
        [...own].every(([path, state]) => stateOf(path) === state) &&
        ownStreams.every((stream, fd) => !stream || fs.streams[fd] === stream);
      if (!isWhole) throw new Error("Python's own files were changed");
      fs.mkdirTree(home);
      for (const { name, text } of files) {
        const path = posix.join(home, name);
        used = 0;
        fs.mkdirTree(posix.dirname(path));
        fs.writeFile(path, text);
        fs.utime(path, handedInAt, handedInAt);
      }
      used = 0;
    },
    changes: () =>
      walk('/').filter((path) => {
        if (own.has(path)) return false;
        const { mode, mtime } = fs.lstat(path);
        return fs.isFile(mode) && mtime.getTime() !== handedInAt;
      }),
  };
}
