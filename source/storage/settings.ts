import { dirname, join } from 'node:path';
import { defaultSettings, type Settings, settingsSchema, withChange } from '../../machines/app/settings.ts';
import { FileProblem } from '../../machines/file-problem.ts';
import { backUp } from './backups.ts';
import { attempt, FileError } from './file-error.ts';
import { jsonText, readJson } from './json.ts';
import { withLock } from './lock.ts';
import type { Paths } from './paths.ts';
import { readBytes } from './read.ts';
import { writeAtomically } from './write.ts';

const version = 1;

export const settingsPath = ({ games }: Paths) => join(dirname(games), 'settings.json');

export const readSettings = (path: string): Settings =>
  readJson(path, version, settingsSchema.entries) ?? defaultSettings;

/** The app carries on with the defaults if the file is unusable, so this error says that too. */
export function openSettings(path: string): Settings {
  const stored = attempt(() => readSettings(path));
  if (!(stored instanceof FileError)) return stored;
  throw new FileProblem(path, `${stored.message.replace(': ', ' ')}. The defaults are in use.`);
}

/** A file that cannot be read is copied to a backup before it is replaced. */
export function changeSettings(path: string, change: Partial<Settings>): void {
  withLock(path, () => {
    const stored = attempt(() => readSettings(path));
    const unreadable = stored instanceof FileError && readBytes(path);
    if (unreadable) backUp({ path, named: false }, unreadable);
    const settings = withChange(stored instanceof FileError ? defaultSettings : stored, change);
    writeAtomically(path, jsonText({ version, ...settings }), { flush: false });
  });
}
