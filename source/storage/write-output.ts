import { accessSync, constants, existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { explaining, FileError } from './file-error.ts';
import { realFile, rename } from './write.ts';

/** Writes what `--out` asks for, at any size. An older file is replaced only once the new one is whole. */
export function writeOutput(path: string, text: string): void {
  explaining(path, 'written', () => {
    if (!existsSync(dirname(path))) throw new FileError(path, 'cannot be written: its folder does not exist');
    const target = realFile(path);
    const old = statSync(target, { throwIfNoEntry: false });
    // A rename would replace even a file that is not ours to write.
    if (old) accessSync(target, constants.W_OK);
    const temporary = `${target}.${process.pid}.tmp`;
    try {
      writeFileSync(temporary, text, { mode: old?.mode });
      rename(temporary, target);
    } finally {
      rmSync(temporary, { force: true });
    }
  });
}
