import type { ScoreTable } from '../../machines/app/files.ts';
import type { Character } from '../../machines/characters/rules.ts';
import { slotCount } from '../../machines/scores/top-scores.ts';
import { type DataFile, shortPath } from '../storage/paths.ts';
import { counted } from './phrases.ts';

export function describeScoreFile({ path, named }: DataFile, { exists, found }: ScoreTable): string {
  if (!exists) {
    return `${named ? 'No scores yet' : 'These are the four shipped scores'}. The first game creates ${shortPath(path)}`;
  }
  const surplus = found > slotCount ? '. The best four are the table.' : '';
  return `Found ${counted(found, 'score')} in ${shortPath(path)}${surplus}`;
}

export const describeRoster = ({ path }: DataFile, characters: readonly Character[]) =>
  `${characters.length === 0 ? 'No characters yet' : counted(characters.length, 'character')} in ${shortPath(path)}`;
