import { bestFirst, type Slots } from '../../machines/cricket/top-scores.ts';
import { scoreRows } from '../drawing/tables.ts';
import { describeScoreFile } from '../narration/files.ts';
import type { Options } from '../options.ts';
import { findPlaces } from '../storage/places.ts';
import { readScores, requireFound } from '../storage/scores.ts';
import type { Report } from './report.ts';

export const scoreFields = (slots: Slots) => ({ topScores: bestFirst(slots), slots });

export function scores(_: readonly string[], options: Options): Report {
  const place = findPlaces(options).scores;
  const file = requireFound(place, readScores(place));
  return {
    json: scoreFields(file.slots),
    text: () => [describeScoreFile(place, file), ...scoreRows(file.slots)],
  };
}
