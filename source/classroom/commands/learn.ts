import { statSync } from 'node:fs';
import { InputError } from '../../../machines/input.ts';
import type { Options } from '../../options.ts';
import { orUndefined } from '../../storage/file-error.ts';
import { findPaths } from '../../storage/paths.ts';
import { isInteractive } from '../../terminal/print.ts';

export async function learn(workshop: string | undefined, options: Options): Promise<void> {
  if (workshop === '') throw new InputError('DIR is empty. Give it a path, or leave it out.');
  if (workshop && orUndefined(() => statSync(workshop))?.isDirectory() === false)
    throw new InputError(`${workshop} is a file. Give the folder that is to hold your exercises.`);
  const { course } = findPaths(options);
  if (course && !orUndefined(() => statSync(course))?.isDirectory())
    throw new InputError(`The course "${course}" is not a folder.`);
  if (options.json || !isInteractive()) {
    throw new InputError(
      'The Workshop needs a terminal for both input and output, and has no --json. In a script, use pavilion exercises and pavilion check.',
    );
  }
  await (await import('../../open-app.tsx')).openApp({ ...options, workshop }, { type: 'LEARN' });
}
