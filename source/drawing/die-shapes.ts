import type { Size } from './fit.ts';
import { inPixels } from './fonts.ts';
import { inBlocks, type Shape } from './quadrants.ts';

export type Outline = 'triangle' | 'square' | 'pentagon';

export const outlineFor = (sides: number): Outline =>
  sides === 4 ? 'triangle' : sides === 12 ? 'pentagon' : 'square';

/** Each function gives half of the die's width at a distance `y` from its top. */
const halfWidths: Record<Outline, (y: number, tall: number) => number> = {
  triangle: (y, tall) => y / 2 + (tall > 6 ? 0.75 : 0.25),
  square(y, tall) {
    const radius = tall / 6;
    const intoCorner = Math.max(0, radius - y, radius - (tall - y));
    return tall / 2 - radius + Math.sqrt(radius ** 2 - intoCorner ** 2);
  },
  pentagon: (y, tall) => Math.min(0.25 + 1.5 * y, 0.72 * tall - 0.38 * y),
};

/** The centre of the face is this fraction of the way down the die. */
const faceDepths: Record<Outline, number> = { triangle: 0.66, square: 0.5, pentagon: 0.55 };

const pipPatterns = [
  '... .o. ...',
  '..o ... o..',
  '..o .o. o..',
  'o.o ... o.o',
  'o.o .o. o.o',
  'o.o o.o o.o',
];

/** Each pip is a column and a row, from -1 to 1. A score above 6 has no pips. */
export const pipsOf = (score: number) =>
  (pipPatterns[score - 1] ?? '')
    .split(' ')
    .flatMap((row, y) => [...row].flatMap((mark, x) => (mark === 'o' ? [[x - 1, y - 1] as const] : [])));

function pipHoles(score: number, tall: number): Shape {
  const [spacing, radius] = tall < 16 ? [3, 1.1] : [6, 2.2];
  const pips = pipsOf(score);
  return (x, y) =>
    pips.some(([column, row]) => Math.hypot(x - column * spacing, y - tall / 2 - row * spacing) < radius);
}

function letterHoles(text: string, outline: Outline, tall: number): Shape {
  const isWord = text.length > 2;
  const rows = inPixels(text, isWord ? 1 : 2) ?? [];
  const scale = tall < 16 || isWord ? 1 : 2;
  const top = Math.floor(faceDepths[outline] * tall - 2.5 * scale + 0.4);
  const length = rows[0]?.length ?? 0;
  return (x, y) => rows[Math.floor((y - top) / scale)]?.[Math.floor((2 * x) / scale + length / 2)] === '#';
}

export interface FaceMarks {
  readonly pips?: number;
  readonly letters?: string;
}

const drawn = new Map<string, string[]>();

/** The face is cut out of a solid die, so that it can be read without colour. */
export function solidDie(outline: Outline, { pips, letters }: FaceMarks, size: Size): string[] {
  const key = `${outline} ${pips} ${letters} ${size.height}`;
  const known = drawn.get(key);
  if (known) return known;

  const tall = 2 * size.height;
  const isHole = letters ? letterHoles(letters, outline, tall) : pipHoles(pips ?? 0, tall);
  const lines = inBlocks((x, y) => {
    const across = x - size.width / 2;
    return Math.abs(across) < halfWidths[outline](y, tall) && !isHole(across, y);
  }, size);
  drawn.set(key, lines);
  return lines;
}
