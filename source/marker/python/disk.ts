import { posix } from 'node:path';
import type { TextFile } from '../../../machines/classroom/source.ts';
import { limits } from '../runs/program.ts';
import type { FileNode, FileSystem } from './emscripten.ts';
import { Halt } from './interpreter.ts';

export const home = '/pupil';
/** harness/files.py knows the files that were handed in by this time. */
const handedInAt = 1000;

/** Limits how much a run may write. The function that it returns starts the count again. */
function limitWriting(fs: FileSystem): () => void {
  let used = 0;
  function spend(bytes: number): void {
    used += Math.max(0, bytes);
    if (used > limits.filesMiB * 2 ** 20) throw new Halt({ type: 'limit', limit: 'files' });
  }
  const { write, filesystems } = fs;
  const { resizeFileStorage } = filesystems.MEMFS;
  fs.write = (stream, buffer, offset, length, position, canOwn) => {
    const { mode, usedBytes } = stream.node;
    if (fs.isFile(mode)) spend(length + Math.max(0, (position ?? stream.position) - usedBytes));
    return write(stream, buffer, offset, length, position, canOwn);
  };
  filesystems.MEMFS.resizeFileStorage = (node, size) => {
    spend(size - node.usedBytes);
    resizeFileStorage(node, size);
  };
  return () => {
    used = 0;
  };
}

/** Python's file system is all in memory. */
export function openDisk(fs: FileSystem) {
  /** A folder comes after what is in it. */
  function nodesUnder({ mode, contents }: FileNode, found: FileNode[] = []): FileNode[] {
    if (fs.isDir(mode)) for (const node of Object.values(contents)) nodesUnder(node, found).push(node);
    return found;
  }
  const stateOf = (node: FileNode) =>
    `${fs.getPath(node)} ${node.mode} ${fs.isFile(node.mode) ? `${node.usedBytes} ${node.mtime}` : ''}`;
  const own = new Map(nodesUnder(fs.root).map((node) => [node, stateOf(node)]));
  const rootMode = fs.root.mode;
  const ownStreams = [...fs.streams];
  const added = () => nodesUnder(fs.root).filter((node) => !own.has(node));
  const startCount = limitWriting(fs);

  return {
    /** Removes all that the last run left, and writes these files. It throws if Python's own files are harmed. */
    reset(files: readonly TextFile[]) {
      for (const [fd, stream] of fs.streams.entries())
        if (stream && stream !== ownStreams[fd]) fs.close(stream);
      fs.ignorePermissions = true;
      fs.chdir('/');
      for (const node of added()) {
        if (fs.isDir(node.mode)) fs.rmdir(fs.getPath(node));
        else fs.unlink(fs.getPath(node));
      }
      fs.ignorePermissions = false;
      const left = nodesUnder(fs.root);
      const isWhole =
        fs.root.mode === rootMode &&
        left.length === own.size &&
        left.every((node) => own.get(node) === stateOf(node)) &&
        ownStreams.every((stream, fd) => !stream || fs.streams[fd] === stream);
      if (!isWhole) throw new Error("Python's own files were changed");
      fs.mkdirTree(home);
      // A time limit can strike in the middle of a file operation, and leave a folder that is not listed.
      if (added().length !== 1) throw new Error('The file system is damaged');
      for (const { name, text } of files) {
        const path = posix.join(home, name);
        startCount();
        fs.mkdirTree(posix.dirname(path));
        fs.writeFile(path, text);
        fs.utime(path, handedInAt, handedInAt);
      }
      startCount();
    },
    /** The paths of the files that were written since the last reset. */
    changes: () =>
      added()
        .filter(({ mode, mtime }) => fs.isFile(mode) && mtime !== handedInAt)
        .map((node) => fs.getPath(node)),
  };
}
