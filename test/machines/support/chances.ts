import { expect } from 'vitest';

export function expectUncertain(chance: number): void {
  expect(chance).toBeGreaterThan(0);
  expect(chance).toBeLessThan(1);
}

/** Matches a figure that is printed to nine places. */
export const exactly = (figure: number) => expect.closeTo(figure, 9);
