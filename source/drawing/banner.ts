import { at, range } from '../../machines/lists.ts';
import { bigText, hugeText } from './big-text.ts';
import { Canvas } from './canvas.ts';
import { charset } from './charset.ts';
import { widest } from './columns.ts';
import type { Block, Size } from './fit.ts';
import { type Paint, paint, sidePaints } from './paint.ts';

const confettiPaints = [...sidePaints, paint.accent, paint.alarm];
const cellsPerPiece = 14;

/** The number looks random but depends only on the seed, so that a frame is always drawn the same. */
const scatter = (seed: number) => Math.floor(Math.abs(Math.sin(seed) * 1e6));

/** The largest letters that fit are used. ASCII has no three-row letters, so it moves to the huge ones sooner. */
function lettering(word: string, { width, height }: Size): Block {
  const huge = height >= (charset.ascii ? 5 : 7) ? [hugeText(word), hugeText(word, 1)] : [];
  const big = height >= 3 && !charset.ascii ? [bigText(word)] : [];
  return [...huge, ...big].find((lines) => widest(lines) <= width) ?? [word];
}

/** The banner fills the size with a word in large letters, and confetti that falls further at each frame. */
export function drawBanner(word: string, colour: Paint, frame: number, size: Size): string[] {
  const { width, height } = size;
  const glyphs = charset.ascii ? '*+o.' : '▘▗•▝·▖';
  const canvas = new Canvas(size);
  for (const piece of range(Math.ceil((width * height) / cellsPerPiece), 1)) {
    const fallen = Math.floor((frame * (2 + (piece % 3))) / 4);
    const y = (scatter(piece + 0.5) + fallen) % height;
    const glyph = at(glyphs, (piece + frame) % glyphs.length);
    canvas.write(scatter(piece) % width, y, glyph, at(confettiPaints, piece % confettiPaints.length));
  }
  const lines = lettering(word, size).map((line) => `  ${line}  `);
  const [left, top] = [(width - widest(lines)) >> 1, (height - lines.length) >> 1];
  for (const [row, line] of lines.entries()) canvas.write(left, top + row, line, colour);
  return canvas.lines();
}
