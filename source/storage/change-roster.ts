import type { Character } from '../../machines/characters/rules.ts';
import { withLock } from './lock.ts';
import type { DataFile } from './paths.ts';
import { makeRoster, readRoster } from './roster.ts';
import { backUp, writeAtomically } from './write.ts';

export type RosterChange = (stored: readonly Character[]) => readonly Character[];

/** The change sees the file as it is under the lock, and may throw to leave it so. */
export function changeRoster(dataFile: DataFile, change: RosterChange): void {
  withLock(dataFile.path, () => {
    const { characters, hasExtras } = readRoster(dataFile);
    const text = makeRoster(change(characters));
    if (hasExtras) backUp(dataFile.path);
    writeAtomically(dataFile.path, text);
  });
}
