// The parts of Pyodide that the sandbox uses. Several are missing from its published types, so package.json
// pins its version.

export interface Device {
  read?(stream: unknown, buffer: Int8Array, offset: number, length: number): number;
  write(stream: unknown, buffer: Int8Array, offset: number, length: number): number;
}

export interface FileNode {
  readonly mode: number;
  readonly mtime: number;
  /** Only a file has this. */
  readonly usedBytes: number;
  /** Only a folder has this. */
  readonly contents: Readonly<Record<string, FileNode>>;
}

export interface FileSystem {
  readonly root: FileNode;
  readonly streams: readonly (object | null | undefined)[];
  readonly filesystems: {
    readonly MEMFS: { resizeFileStorage(node: FileNode, size: number): void };
  };
  write(
    stream: { node: FileNode; position: number },
    buffer: Int8Array,
    offset: number,
    length: number,
    position?: number,
    canOwn?: boolean,
  ): number;
  readonly ErrnoError: new (errno: number) => object;
  ignorePermissions: boolean;
  cwd(): string;
  analyzePath(path: string): { exists: boolean };
  close(stream: object): void;
  chdir(path: string): void;
  getPath(node: FileNode): string;
  isDir(mode: number): boolean;
  isFile(mode: number): boolean;
  mkdirTree(path: string): void;
  rmdir(path: string): void;
  unlink(path: string): void;
  writeFile(path: string, text: string): void;
  utime(path: string, accessed: number, modified: number): void;
  makedev(major: number, minor: number): number;
  registerDevice(id: number, device: Device): void;
  mkdev(path: string, id: number): void;
}

export interface Emscripten {
  readonly FS: FileSystem;
  readonly HEAPU8: Uint8Array<ArrayBuffer>;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _free(pointer: number): void;
  _sbrk(increase: number): number;
  _PyRun_SimpleString(code: number): number;
}

export interface Pyodide {
  loadPyodide(options: object): Promise<{ _module: Emscripten }>;
}
