import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { withFileErrors } from './file-error.ts';
import { patiently } from './patiently.ts';
import { realFile, rename } from './write.ts';

/** A long text comes in parts, so that it is never held whole. */
export type Output = string | AsyncIterable<string>;

/**
 * The file has no size limit, and takes an older one's place only once it is complete. If the older one differs, it is
 * first given to `makeWay`.
 */
export async function writeOutput(
  path: string,
  output: Output,
  makeWay?: (old: string) => void,
): Promise<void> {
  const writing = <T>(work: () => T) => withFileErrors(path, 'written', work);
  const target = writing(() => realFile(path));
  const old = writing(() => statSync(target, { throwIfNoEntry: false }));
  // Permission is checked first, because a rename would replace even a file that we may not write.
  if (old) writing(() => accessSync(target, constants.W_OK));
  const temporary = `${target}.${process.pid}.tmp`;
  const file = writing(() => openSync(temporary, 'w', old?.mode));
  try {
    try {
      for await (const part of typeof output === 'string' ? [output] : output)
        writing(() => writeFileSync(file, part));
    } finally {
      writing(() => closeSync(file));
    }
    await patiently(() =>
      writing(() => {
        if (makeWay && existsSync(target) && !readFileSync(target).equals(readFileSync(temporary)))
          makeWay(target);
        rename(temporary, target);
      }),
    );
  } finally {
    writing(() => rmSync(temporary, { force: true }));
  }
}
