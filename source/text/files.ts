import { basename, dirname } from 'node:path';
import type { ScoreTable } from '../../machines/app/files.ts';
import type { Character } from '../../machines/roster/character.ts';
import { slotCount } from '../../machines/scores/top-scores.ts';
import type { FileNews } from '../storage/change-table.ts';
import { printable } from '../storage/file-error.ts';
import { type DataFile, shortPath } from '../storage/paths.ts';
import { counted } from './phrases.ts';

const describeGuess = (encoding?: string) => (encoding ? ` (read as ${encoding}, which is a guess)` : '');

export function describeScoreFile(
  { path, named }: DataFile,
  { exists, found, guessedEncoding }: ScoreTable,
): string {
  if (!exists) {
    return `${named ? 'No scores yet' : 'These are the four shipped scores'}. The first game creates ${shortPath(path)}`;
  }
  const surplus = found > slotCount ? '. The best four are the table.' : '';
  return `Found ${counted(found, 'score')} in ${shortPath(path)}${describeGuess(guessedEncoding)}${surplus}`;
}

export const describeRoster = (
  { path }: DataFile,
  characters: readonly Character[],
  guessedEncoding?: string,
) =>
  `${characters.length === 0 ? 'No characters yet' : counted(characters.length, 'character')} in ${shortPath(path)}${describeGuess(guessedEncoding)}`;

export function describeNews(news: FileNews): string {
  const path = shortPath(news.path);
  if (news.kind === 'made') {
    const folder = news.madeFolder ? `the folder ${shortPath(dirname(news.path))} and ` : '';
    return `Made ${folder}a new table, ${path}`;
  }
  if (news.kind === 'repair') {
    const scores = news.scores.map(({ name, score }) => `${name} ${score}`).join(' and ');
    return `Put back ${scores}, which another copy had written over in ${path}`;
  }
  const guess = news.guessedEncoding
    ? `was not UTF-8, so it was read as ${news.guessedEncoding}`
    : 'held more than its table';
  return `${printable(basename(news.path))} ${guess}. The old file is ${shortPath(news.backup)}`;
}
