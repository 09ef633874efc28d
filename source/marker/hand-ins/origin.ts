import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import type { HandIn } from '../../../machines/classroom/hand-in.ts';
import type { Origin } from '../../../machines/classroom/result.ts';
import { limits } from './limits.ts';
import type { PupilResult } from './results.ts';

/** A file that holds no readable program is known by its bytes or, if even those cannot be read, by its place. */
async function textsOf({ files }: HandIn, { code = [], program }: PupilResult): Promise<string[]> {
  if (code.length > 0) return code.map(({ text }) => text);
  const file = files.find((each) => each.file.path === program)?.file;
  const bytes = await file?.read(limits.documentBytes).catch(() => undefined);
  return [bytes ? Buffer.from(bytes).toString('latin1') : program && resolve(program)];
}

/** File names, line ends and data files are left out of the digest, since a download or a run may change them. */
export async function originOf(handIn: HandIn, result: PupilResult): Promise<Origin> {
  const texts = (await textsOf(handIn, result)).map((text) => text.replace(/\r\n?/g, '\n').trimEnd());
  return {
    names: [...new Set([handIn.pupil, handIn.handedInAs ?? handIn.pupil])],
    work: resolve(handIn.path),
    digest: createHash('sha256').update(JSON.stringify(texts)).digest('base64url'),
  };
}
