import type { Character } from '../../machines/roster/character.ts';
import { changeTable, type OnNews } from './change-table.ts';
import type { DataFile } from './paths.ts';
import { makeRoster, rosterFrom } from './roster.ts';

export type RosterChange = (stored: readonly Character[]) => readonly Character[];

/** `change` is given the roster as read under the lock, which is also returned. If it throws, nothing is written. */
export function changeRoster(
  dataFile: DataFile,
  change: RosterChange,
  onNews?: OnNews,
): readonly Character[] {
  return changeTable(dataFile, onNews, (file) => {
    const roster = rosterFrom(dataFile, file.bytes);
    file.write(makeRoster(change(roster.characters)), roster);
    return roster.characters;
  });
}
