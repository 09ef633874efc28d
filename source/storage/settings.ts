import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { defaultSettings, paces, type Settings, withChange } from '../../machines/app/settings.ts';
import { FileProblem } from '../../machines/file-problem.ts';
import { hasControlCharacter } from '../../machines/names.ts';
import { storedName } from '../../machines/schemas.ts';
import { backUp } from './backups.ts';
import { attempt, FileError } from './file-error.ts';
import { checked, jsonText, parseVersioned } from './json.ts';
import { withLock } from './lock.ts';
import type { Paths } from './paths.ts';
import { readBytes } from './read.ts';
import { writeAtomically } from './write.ts';

const version = 1;

const answer = v.pipe(
  v.string(),
  v.check((text) => !hasControlCharacter(text)),
);

const schema = v.object({
  version: v.literal(version),
  pace: v.optional(v.picklist(paces), defaultSettings.pace),
  animation: v.optional(v.boolean(), defaultSettings.animation),
  color: v.optional(v.boolean(), defaultSettings.color),
  ascii: v.optional(v.boolean(), defaultSettings.ascii),
  coach: v.optional(v.boolean(), defaultSettings.coach),
  names: v.optional(v.array(storedName), []),
  answers: v.optional(v.record(v.string(), v.record(v.string(), answer)), {}),
  seen: v.optional(v.array(v.string()), []),
});

export const settingsPath = ({ games }: Paths) => join(dirname(games), 'settings.json');

export function readSettings(path: string): Settings {
  const text = readBytes(path)?.toString();
  if (text === undefined) return defaultSettings;
  const { version: _, ...settings } = checked(path, schema, parseVersioned(path, text, version));
  return settings;
}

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
