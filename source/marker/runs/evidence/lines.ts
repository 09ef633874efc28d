import * as v from 'valibot';
import type { Place } from '../../../../machines/classroom/source.ts';
import type { Program } from '../program.ts';
import type { Asked, Drawn } from '../prompts/steps.ts';

// A replayed run is a list of the lines that ran. These functions follow a value through it.

const variable = v.object({
  /** It is the same under every name for one variable, and empty for a value that is written in the code. */
  address: v.string(),
  /** It is `null` for anything but a number or text. */
  value: v.nullable(v.union([v.number(), v.string()])),
  /** How many items or attributes it has. */
  size: v.number(),
});
export type Variable = v.InferOutput<typeof variable>;

const operator = v.picklist(['<', '<=', '>', '>=', '=', '≠']);
const comparison = v.object({ left: variable, operator, right: variable });
export type Comparison = v.InferOutput<typeof comparison>;

/**
 * A `correction` is a test that only puts right the variable that it looks at, and a `limit` does so with no test.
 * An `idle` line can have no effect. A `call` gives a function its values, and the rest of its line comes later.
 * A `loop` takes the next of its items.
 */
const lineKinds = [
  'test',
  'correction',
  'limit',
  'idle',
  'call',
  'loop',
  'break',
  'import',
  'new file',
  'save',
  'other',
] as const;

export const lineRunSchema = v.object({
  file: v.string(),
  line: v.number(),
  /** Each call of a function has a number of its own. */
  call: v.number(),
  kind: v.picklist(lineKinds),
  /** The line of the test that this one is directly under, or 0. */
  guard: v.number(),
  /** Whether it does arithmetic. Its result is then not a copy, even if it equals one of its inputs. */
  isSum: v.boolean(),
  reads: v.array(variable),
  comparisons: v.array(comparison),
  /** The name is empty for a change that a trace table leaves out, such as a function's result. */
  changes: v.array(v.object({ ...variable.entries, name: v.string(), text: v.string() })),
});
export type LineRun = v.InferOutput<typeof lineRunSchema>;

export interface Line extends LineRun {
  readonly index: number;
  readonly printed: string;
  readonly asked: readonly Asked[];
  readonly thrown: readonly Drawn[];
}

/** Finds the line at fault. It returns `undefined` if there is any doubt, since a wrong line is worse than none. */
export type Clue = (lines: readonly Line[], program: Program) => Line | undefined;

export const firstOf =
  (...clues: readonly Clue[]): Clue =>
  (lines, program) =>
    clues.map((clue) => clue(lines, program)).find(Boolean);

export const isSamePlace = (one: Place, other: Place) => one.file === other.file && one.line === other.line;

/** The first of these lines, if all are at one place. */
export function only(found: readonly (Line | undefined)[]): Line | undefined {
  const [first, ...rest] = found.filter((line) => line !== undefined);
  return first && rest.every((line) => isSamePlace(line, first)) ? first : undefined;
}

/** Like `only`, but every one of the searches must have found a line. */
export const agreed = (found: readonly (Line | undefined)[]) =>
  found.includes(undefined) ? undefined : only(found);

/** Text counts if it is a number in figures. Anything else gives NaN. */
export const numberIn = ({ value }: Pick<Variable, 'value'>) =>
  value === null || value === '' ? Number.NaN : Number(value);

/** A value may have been rounded for the screen. */
export const holds = (variable: Pick<Variable, 'value'>, number: number) =>
  Math.abs(numberIn(variable) - number) < (Number.isInteger(number) ? 1e-6 : 0.051);

export const sets = (line: Line, { address }: Variable) =>
  line.changes.some((each) => each.address === address);
export const reads = (line: Line, { address }: Variable) =>
  line.reads.some((each) => each.address === address);

/** The line that gave a variable the value which `reader` found in it. */
export const setterOf = (lines: readonly Line[], reader: Line, variable: Variable) =>
  lines.findLast((line) => line.index < reader.index && sets(line, variable));

/** The lines that passed a value on unchanged, from the latest back to the one that made it. */
export function historyOf(lines: readonly Line[], reader: Line, variable: Variable): Line[] {
  const setter = setterOf(lines, reader, variable);
  if (!setter) return [];
  const isSame = (each: Variable) =>
    variable.value === null
      ? each.value === null && each.size === variable.size
      : each.value === variable.value || numberIn(each) === numberIn(variable);
  const source =
    setter.isSum || setter.asked.length + setter.thrown.length > 0
      ? undefined
      : setter.reads.findLast(isSame);
  return [setter, ...(source ? historyOf(lines, setter, source) : [])];
}

/** The test that let a line run. */
export const guardOf = (lines: readonly Line[], { index, call, guard }: Line) =>
  lines.findLast((line) => line.index < index && line.call === call && line.line === guard);

export const lastThrowIn = (lines: readonly Line[]) => lines.findLastIndex(({ thrown }) => thrown.length > 0);
export const afterLastThrow = (lines: readonly Line[]) => lines.slice(Math.max(0, lastThrowIn(lines)));
