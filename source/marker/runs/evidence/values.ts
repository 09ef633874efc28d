import { numbersIn } from '../reading.ts';
import {
  agreed,
  historyOf,
  holds,
  isSamePlace,
  type Line,
  lastThrowIn,
  numberIn,
  only,
  reads,
  setterOf,
  type Variable,
} from './lines.ts';

// Follows a wrong number back to the first line whose inputs were right and whose result was wrong.

export interface WrongValue {
  readonly got: number;
  readonly wanted: number;
  /** The numbers that a right program may use on the way, with those that it is given. */
  readonly working: readonly number[];
  /** What the last sum should add, and what it seems to have added. */
  readonly part?: { readonly got: number; readonly wanted: number };
  /** All the right results of the run, and the working of those that do not share this one's. */
  readonly results?: readonly number[];
  readonly others?: readonly number[];
}

/** `proven` has the lines that led to one of the run's right results, and so are not suspected. */
type Search = WrongValue & { readonly lines: readonly Line[]; readonly proven: ReadonlySet<Line> };

const isAmong = (variable: Variable, numbers: readonly number[] = []) =>
  numbers.some((number) => holds(variable, number));
const makes = ({ changes, printed }: Line, number: number) =>
  changes.some((each) => holds(each, number)) || numbersIn(printed).includes(number);
/** The trace does not say which of a line's inputs went into which of its results. */
const hasSeveralSums = ({ changes, kind, thrown }: Line) =>
  kind !== 'call' &&
  thrown.length === 0 &&
  changes.filter(({ value }) => typeof value === 'number').length > 1;
/** Whether this line stored a reply or a face, just as it came. */
const isGivenAt = ({ asked, thrown, changes }: Line, variable: Variable) =>
  asked.length > 0 || (thrown.length <= changes.length && thrown.some(({ face }) => holds(variable, face)));

function provenIn(lines: readonly Line[], { results = [], working, others = [] }: WrongValue): Set<Line> {
  const proven = new Set(lines.filter((line) => line.isSum && results.some((each) => makes(line, each))));
  for (const line of proven)
    for (const input of line.reads.filter((each) => isAmong(each, [...working, ...others]))) {
      const setter = setterOf(lines, line, input);
      // Of two variables that hold one number, either may have been used, unless one is a copy of the other.
      const twins = line.reads.filter((each) => holds(each, numberIn(input)));
      if (setter && twins.every((each) => historyOf(lines, line, each).includes(setter))) proven.add(setter);
    }
  return proven;
}

/** Whether a line may be right although its result is wrong, because a test or a loop should have changed that result. */
function mayBeUnfinished(
  { lines, working, got }: Search,
  maker: Line,
  reader: Line,
  value: Variable,
): boolean {
  const isTest = (line: Line) =>
    line.comparisons.length > 0 && [value, ...maker.reads].some((each) => reads(line, each));
  if (numberIn(value) < 0 && !holds(value, got) && lines.slice(maker.index - 1, reader.index).some(isTest))
    return true;
  const before = maker.reads.find(({ address }) => address === value.address);
  if (!before)
    return (
      maker.kind === 'loop' ||
      (maker.reads.length + maker.thrown.length === 0 && isAmong(value, [0, ...working]))
    );
  const earlier = setterOf(lines, maker, before);
  const counts = maker.reads.length === 1 && holds(value, numberIn(before) + 1);
  return counts || (earlier !== undefined && earlier.kind !== 'call' && isSamePlace(earlier, maker));
}

/** Looks for the fault behind one input of a line. If the input has a right use elsewhere, the fault is in taking it. */
function behind(search: Search, reader: Line, input: Variable): Line | undefined {
  const { lines, proven, working, others = [] } = search;
  const history = historyOf(lines, reader, input);
  const maker = history.at(-1);
  if (!maker) return undefined;
  const unproven = history.filter((line) => !proven.has(line));
  if (isGivenAt(maker, input))
    return isAmong(input, others) ? (unproven.findLast(({ kind }) => kind === 'call') ?? reader) : undefined;
  if (isAmong(input, [...working, ...others]) && proven.has(maker) && !hasSeveralSums(maker))
    return unproven.at(-1) ?? (hasSeveralSums(reader) ? undefined : reader);
  // If a right part of the working was then copied, the step that is missing could belong on any line that copied it.
  if (isAmong(input, working) && history.length > 1) return undefined;
  return mayBeUnfinished(search, maker, reader, input) ? undefined : within(search, maker, numberIn(input));
}

/** The inputs of a line that may have made its result wrong. */
function suspectsIn(search: Search, line: Line, result: number): Variable[] {
  const { lines, proven, got, wanted, working, part, results = [wanted], others } = search;
  const inputs = line.reads.filter((each) => !Number.isNaN(numberIn(each)));
  // The wrong input is the amount that the last sum added. On a line with no sum, it is the result itself, with either sign.
  const amount = (holds({ value: result }, got) ? part?.got : !line.isSum && result) ?? false;
  const isAmount = (each: Variable) =>
    amount !== false && isAmong(each, [amount, -amount]) && !(part && holds(each, part.wanted));
  const added = inputs.filter(
    (each) => isAmount(each) && !historyOf(lines, line, each).some((setter) => isGivenAt(setter, each)),
  );
  // If the right amount was worked out too, this line picked the wrong variable.
  const makesRight = ({ isSum, changes, reads }: Line) =>
    isSum &&
    changes.some((each) => part && holds(each, part.wanted)) &&
    reads.some((each) => isAmong(each, working));
  const isRightMade = lines.some((each) => makesRight(each) && !proven.has(each));
  if (added.length > 0) return isRightMade && added.some((each) => isAmong(each, working)) ? [] : added;
  // A sign or an index says nothing about where the fault is, and nor does an input of another sum on the line.
  const usual = [...working, ...results, -1, 0, 1, ...(hasSeveralSums(line) ? (others ?? []) : [])];
  return inputs.filter((each) => !isAmong(each, usual));
}

/** Looks for the fault in a line that worked out `result`, or before it. */
function within(search: Search, line: Line, result: number): Line | undefined {
  // A line that throws is at fault itself, unless it picks from a list of faces, since the list may be wrong.
  if (line.thrown.length > 0)
    return line.isSum || line.reads.every(({ size }) => size <= 2) ? line : undefined;
  const found = suspectsIn(search, line, result).map((each) => behind(search, line, each));
  const earlier = found.filter((each) => each !== line);
  if (earlier.length > 0) return agreed(earlier);
  // A function's line that was right at another call may only have been given the wrong values.
  const isShared = [...search.proven].some((each) => each.call !== line.call && isSamePlace(each, line));
  return isShared || (hasSeveralSums(line) && line.reads.length < 2 * line.changes.length) ? undefined : line;
}

/** The line that made a wrong value, or `undefined` if the evidence fits more than one. */
export function makerOf(lines: readonly Line[], sum: WrongValue): Line | undefined {
  const { got, wanted, results } = sum;
  const search = { ...sum, lines, proven: provenIn(lines, sum) };
  const readers = lines.flatMap((line) =>
    line.reads.filter((each) => holds(each, got)).map((each) => ({ line, each })),
  );
  const shown = readers.filter(({ line }) => line.printed !== '' || line.kind === 'save');
  // If the wrong number is another of the results, and the right one was made too, the wrong variable was shown.
  if (results?.includes(got)) {
    const isDirect = shown.every(({ line, each }) => setterOf(lines, line, each)?.isSum);
    return isDirect && lines.some((line) => makes(line, wanted))
      ? only(shown.map(({ line }) => line))
      : undefined;
  }
  // Other numbers may equal the wrong one by chance, so those that were made after the throw come first.
  const thrown = lastThrowIn(lines);
  const fresh = shown.filter(({ line, each }) => (setterOf(lines, line, each)?.index ?? -1) >= thrown);
  const likeliest = [fresh, shown, readers].find(({ length }) => length > 0);
  if (likeliest) return agreed(likeliest.map(({ line, each }) => behind(search, line, each)));
  const inline = lines.filter((line) => makes(line, got) && (line.isSum || line.thrown.length > 0));
  return only(inline.map((line) => within(search, line, got)));
}
