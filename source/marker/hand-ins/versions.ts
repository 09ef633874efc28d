import type { PupilFile } from '../../../machines/classroom/hand-in.ts';
import { wordsIn } from './labels.ts';

/** The name that a file had before a platform, a browser or its pupil added to it. */
export const firstNameOf = ({ labels }: PupilFile) => (labels.at(-1) ?? '').replace(/ ?\(\d+\)$/, '');

/** `family` is what is left of the path without its version. The marks are the stage, the `v` number and the copy's. */
function versionOf({ labels }: PupilFile) {
  const words = labels.flatMap((label) => wordsIn(label));
  const isStage = ({ text }: { text: string }) => text === 'old' || text === 'final';
  const has = (stage: string) => Number(words.some(({ text }) => text === stage));
  const highest = (pattern: RegExp, least: number) =>
    Math.max(
      least,
      ...words.map(({ role, text }) => (role === 'version' ? Number(pattern.exec(text)?.[1] ?? 0) : 0)),
    );
  return {
    family: words.flatMap((word) => (word.role === 'version' || isStage(word) ? [] : word.text)).join(' '),
    marks: [has('final') - has('old'), highest(/^(\d+)$/, 1), highest(/^\((\d+)\)$/, 0)],
  };
}

export const areOneFamily = (one: PupilFile, other: PupilFile) =>
  versionOf(one).family === versionOf(other).family;

export const isLaterUpload = ({ upload }: PupilFile, { upload: other }: PupilFile) =>
  upload !== undefined && other?.series === upload.series && upload.order > other.order;

/** Whether the names leave no doubt that `later` replaces `one`. `dice final` and `dice v3` are in no order. */
export function replaces(later: PupilFile, one: PupilFile): boolean {
  if (isLaterUpload(later, one) || isLaterUpload(one, later)) return isLaterUpload(later, one);
  const gains = versionOf(later).marks.map((mark, nth) => mark - (versionOf(one).marks[nth] ?? 0));
  return areOneFamily(later, one) && gains.every((gain) => gain >= 0) && gains.some((gain) => gain > 0);
}
