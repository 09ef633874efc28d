import { type Score, type Slots, slotCount } from '../../../../machines/scores/top-scores.ts';
import type { Outcome } from '../../runs/program.ts';

export const scoreFileName = 'HiScores.txt';

export const scoreFileText = (slots: Slots) => slots.map(({ name, score }) => `${name},${score}\n`).join('');

/** It is `undefined` if the run did not write the score file. Windows takes no notice of a name's case. */
export const savedIn = ({ files }: Outcome) =>
  files.find(({ name }) => name.split('/').at(-1)?.toLowerCase() === scoreFileName.toLowerCase());

/**
 * Reads the one form that the brief asks for, and gives `undefined` for any other. The app's own reader takes many
 * more forms, and a test shows that it reads the same scores from every file that is accepted here.
 */
export function readPlainScores(text: string): Score[] | undefined {
  const lines = text.split(/\r?\n/).filter((line) => !/^ *$/.test(line));
  const scores = lines.flatMap((line) => {
    const [, , name, score] = /^ *("?)([a-z]+(?: [a-z]+)?|-)\1 *, *(\d{1,9}) *$/i.exec(line) ?? [];
    return name ? { name, score: Number(score) } : [];
  });
  return scores.length === lines.length && lines.length === slotCount ? scores : undefined;
}
