/// <reference types="emscripten" />

// The sandbox uses these parts of Pyodide, which its published types lack, so package.json pins its version.

export interface FileNode extends FS.FSNode {
  readonly mtime: number;
  /** Only a file has this. */
  readonly usedBytes: number;
  /** Only a folder has this. */
  readonly contents: Readonly<Record<string, FileNode>>;
}

type Stream = FS.FSStream & { readonly node: FileNode };

export interface FileSystem extends Omit<typeof FS, 'write' | 'filesystems'> {
  readonly root: FileNode;
  readonly streams: readonly (Stream | null | undefined)[];
  readonly filesystems: {
    readonly MEMFS: { resizeFileStorage(node: FileNode, size: number): void };
  };
  write(
    stream: Stream,
    buffer: Int8Array,
    offset: number,
    length: number,
    position?: number,
    canOwn?: boolean,
  ): number;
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
