import { expect } from 'vitest';
import { sum } from '../../../machines/lists.ts';

export function expectUncertain(chance: number): void {
  expect(chance).toBeGreaterThan(0);
  expect(chance).toBeLessThan(1);
}

/** Matches a figure that is printed to nine places. */
export const exactly = (figure: number) => expect.closeTo(figure, 9);

/** This is the most that the row player can get against the columns' mix, less the least that the rows' mix can get. */
export function gainByDeviating(payoffs, { rows, columns }): number {
  const three = [0, 1, 2];
  const ofRows = three.map((row) => sum(three.map((column) => columns[column] * payoffs[3 * row + column])));
  const ofColumns = three.map((column) => sum(three.map((row) => rows[row] * payoffs[3 * row + column])));
  return Math.max(...ofRows) - Math.min(...ofColumns);
}

export const expectEquilibrium = (payoffs, mixes, tolerance = 1e-12) =>
  expect(gainByDeviating(payoffs, mixes)).toBeLessThan(tolerance);
