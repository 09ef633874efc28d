import type { Character } from '../../machines/characters/rules.ts';
import { withLock } from './lock.ts';
import type { Place } from './places.ts';
import { makeRoster, readRoster } from './roster.ts';
import { backUp, writeAtomically } from './write.ts';

export type RosterChange = (stored: readonly Character[]) => readonly Character[];

/** The change sees the file as it is under the lock, and may throw to leave it so. */
export function changeRoster(place: Place, change: RosterChange): void {
  withLock(place.path, () => {
    const { characters, hasExtras } = readRoster(place);
    const text = makeRoster(change(characters));
    if (hasExtras) backUp(place.path);
    writeAtomically(place.path, text);
  });
}
