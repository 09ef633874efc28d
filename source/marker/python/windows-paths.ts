import { posix } from 'node:path';
import { home } from './disk.ts';
import type { FileNode, FileSystem } from './emscripten.ts';

// Every file call in Python, and in SQLite too, ends in one of these functions, so paths are translated here.

const takingOnePath = ['lookupPath', 'open', 'mkdir', 'rmdir', 'unlink', 'chdir'] as const;
const createFlag = 64;
const invalidArgument = 28;

// biome-ignore lint/suspicious/noControlCharactersInRegex: Windows allows no control character in a name.
const forbidden = /[\x00-\x1f"*<>?|]/;

/** A drive becomes a folder at the root, and each name takes the case of the file that is already there. */
function translate(fs: FileSystem, path: string): string {
  // Python takes `C:\work` for a relative path, and so it may have put a folder in front.
  const slashed = path.replaceAll('\\', '/').replace(/^(?:.*\/)?([a-z]:)(?=\/|$)/i, '/$1');
  const names = posix.resolve(fs.cwd(), slashed).split('/').slice(1);
  let node: FileNode | undefined = fs.root;
  const found = names.map((name) => {
    const contents: FileNode['contents'] = node && fs.isDir(node.mode) ? node.contents : {};
    const match = Object.hasOwn(contents, name)
      ? name
      : Object.keys(contents).find((each) => each.toLowerCase() === name.toLowerCase());
    node = match === undefined ? undefined : contents[match];
    return match ?? name;
  });
  return `/${found.join('/')}`;
}

/** Makes Python's files answer to backslashes, drive letters and any case, as they do on Windows. */
export function useWindowsPaths(fs: FileSystem): void {
  /** A folder such as `H:\Computing` exists on the pupil's own computer, so it is made here when it is needed. */
  function provide(folder: string): void {
    if (!`${folder}/`.startsWith(`${home}/`)) fs.mkdirTree(folder);
  }

  function prepare(name: string, path: string, flags: unknown): void {
    const createsFile = name === 'open' && typeof flags === 'number' && (flags & createFlag) !== 0;
    if (createsFile && forbidden.test(path.replace(fs.cwd(), ''))) throw new fs.ErrnoError(invalidArgument);
    if (createsFile) provide(posix.dirname(path));
    if (name === 'chdir') provide(path);
    if (name === 'mkdir' && posix.dirname(path) !== '/' && !fs.analyzePath(posix.dirname(path)).exists)
      provide(posix.dirname(path));
  }

  function wrap(name: string, pathCount: number): void {
    const original = Reflect.get(fs, name);
    Reflect.set(fs, name, (...values: unknown[]) => {
      const [path, ...rest] = values.map((value, index) =>
        index < pathCount && typeof value === 'string' && value !== '' ? translate(fs, value) : value,
      );
      if (typeof path === 'string') prepare(name, path, rest[0]);
      return original(path, ...rest);
    });
  }

  for (const name of takingOnePath) wrap(name, 1);
  wrap('rename', 2);
}
