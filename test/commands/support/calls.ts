import { expect } from 'vitest';
import { scratch } from '../../support/scratch.ts';

export const roster = 'name,strength,skill\nAsha,22,14\nBen,10,11\nGhost,0,5\n';

/** A command line as a shell splits it. */
export const words = (line: string) =>
  (line.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replace(/^"|"$/g, ''));

export const jsonOf = (line: string, folder = scratch()) => folder.json(...words(line));

/** What a command prints, which must be all that it says. */
export function textOf(line: string, folder = scratch()): string {
  const { status, stdout, stderr } = folder.run(...words(line));
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}
