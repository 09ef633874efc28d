import { bestFirst, type Slots } from '../../machines/scores/top-scores.ts';
import type { Options } from '../options.ts';
import { findPaths } from '../storage/paths.ts';
import { readScores, requireFound } from '../storage/scores.ts';
import { describeScoreFile } from '../text/files.ts';
import { scoreRows } from '../text/tables.ts';
import type { Report } from './report.ts';

export const scoreFields = (slots: Slots) => ({ topScores: bestFirst(slots), slots });

export function scores(_: readonly string[], options: Options): Report {
  const dataFile = findPaths(options).scores;
  const file = requireFound(dataFile, readScores(dataFile));
  return {
    json: scoreFields(file.slots),
    text: () => [describeScoreFile(dataFile, file), ...scoreRows(file.slots)],
  };
}
