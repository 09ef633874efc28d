import { accessSync, constants, rmSync, statSync, writeFileSync } from 'node:fs';
import { withFileErrors } from './file-error.ts';
import { realFile, rename } from './write.ts';

/** The file that `--out` names has no size limit, and replaces an older one only once it is complete. */
export function writeOutput(path: string, text: string): void {
  withFileErrors(path, 'written', () => {
    const target = realFile(path);
    const old = statSync(target, { throwIfNoEntry: false });
    // Permission is checked first, because a rename would replace even a file that we may not write.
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
