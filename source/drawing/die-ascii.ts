import { range } from '../../machines/lists.ts';
import { centre, spaces } from './columns.ts';
import type { Outline } from './die-shapes.ts';
import type { Size } from './fit.ts';

function square(rows: number): string[] {
  const inner = 2 * rows - 1;
  return [
    ` ${'_'.repeat(inner)} `,
    ...range(rows - 2).map(() => `|${spaces(inner)}|`),
    `|${'_'.repeat(inner)}|`,
  ];
}

const triangle = (rows: number) =>
  range(rows).map((row) => `/${(row === rows - 1 ? '_' : ' ').repeat(2 * row + 1)}\\`);

function pentagon(rows: number): string[] {
  const roof = Math.round(rows / 3);
  const walls = rows - roof;
  const eaves = 6 * roof + 1;
  return [
    ...range(roof).map((row) => (row === 0 ? `.-^-.` : `.-'${spaces(6 * row - 1)}'-.`)),
    ...range(walls).map(
      (row) => `\\${(row === walls - 1 ? '_' : ' ').repeat(eaves - 2 - 2 * Math.floor(row * 0.75))}/`,
    ),
  ];
}

const outlines = { square, triangle, pentagon };

/** Only the die's outline is drawn here, and the caller writes the face on it. */
export const asciiDie = (outline: Outline, { width, height }: Size) =>
  outlines[outline](height).map((line) => centre(line, width));
