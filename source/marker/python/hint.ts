import type { Crash } from '../runs/program.ts';
import { isNearly } from './names.ts';
import type { Tree } from './tree.ts';

/** What a hint may look at, besides the error's own words. `here` is the statement that crashed. */
export interface CrashSite {
  readonly tree: Tree;
  readonly here: Tree;
  readonly crash: Crash;
}

export type Hint = string | ((found: string[], site: CrashSite) => string | undefined);

/** Each pattern is for the error's own words. The first hint that gives any words is used. */
export type Hints = readonly (readonly [RegExp, Hint])[];

/** The name that was probably meant, as the end of a hint. A long name may also have one wrong letter. */
export function correctionOf(name: string, known: readonly string[]): string | undefined {
  const isOneOff = (other: string) =>
    name.length > 5 &&
    other.length === name.length &&
    [...name.slice(0, -1)].filter((letter, nth) => letter !== other[nth]).length === 1 &&
    other.at(-1) === name.at(-1);
  const inOtherCase = known.find((other) => other !== name && other.toLowerCase() === name.toLowerCase());
  if (inOtherCase) return `${name} is not the same as ${inOtherCase}: capital letters matter`;
  const meant = known.find((other) => isNearly(name, other)) ?? known.find(isOneOff);
  return meant && `Perhaps it should be ${meant}`;
}
