import type { Character } from '../../machines/roster/character.ts';
import { changeTable, type OnNews } from './change-table.ts';
import type { DataFile } from './paths.ts';
import { makeRoster, rosterFrom } from './roster.ts';

export type RosterChange = (stored: readonly Character[]) => readonly Character[];

/** The change sees the file as it is under the lock, and may throw to leave it so. */
export function changeRoster(dataFile: DataFile, change: RosterChange, onNews?: OnNews): void {
  changeTable(dataFile, onNews, (file) => {
    const roster = rosterFrom(dataFile, file.bytes);
    file.write(makeRoster(change(roster.characters)), roster);
  });
}
