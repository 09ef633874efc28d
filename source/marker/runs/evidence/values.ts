import { numbersIn } from '../reading.ts';
import {
  type Clue,
  guardOf,
  historyOf,
  holds,
  isSamePlace,
  type Line,
  numberIn,
  only,
  reads,
  sets,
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
  /** The numbers that would be right for another attribute or character. */
  readonly others?: readonly number[];
}

const isAmong = (variable: Variable, numbers: readonly number[] = []) =>
  numbers.some((number) => holds(variable, number));
const isOutput = ({ printed, kind }: Line) => printed !== '' || kind === 'save';

function isGivenAt({ asked, thrown, changes }: Line, variable: Variable): boolean {
  const isSum = thrown.length > changes.length;
  return asked.length > 0 || (!isSum && thrown.some(({ face }) => holds(variable, face)));
}

/** Whether a variable holds a reply or a face, just as it came. */
function isGiven(lines: readonly Line[], reader: Line, variable: Variable): boolean {
  const maker = historyOf(lines, reader, variable).at(-1);
  return !maker || isGivenAt(maker, variable);
}

/** The variables that were given a calculated number before line `end`, and still hold it. */
const holdersOf = (lines: readonly Line[], number: number, { working }: WrongValue, end: number) =>
  lines
    .slice(0, end)
    .flatMap((line) =>
      line.changes.filter(
        (each) =>
          holds(each, number) &&
          each.name !== '' &&
          !isGivenAt(line, each) &&
          line.reads.some((read) => isAmong(read, working)) &&
          !lines.slice(line.index + 1, end).some((later) => sets(later, each)),
      ),
    );

/** The line that is to blame for the value which `reader` found in a variable. */
function faultBehind(
  lines: readonly Line[],
  reader: Line,
  variable: Variable,
  sum: WrongValue,
): Line | undefined {
  const line = setterOf(lines, reader, variable);
  if (!line || isGivenAt(line, variable)) return undefined;
  const follow = (next: Variable) => faultBehind(lines, line, next, sum);
  const { working, others, part, wanted } = sum;

  // A test that should have put a negative value right let it through.
  const missed = lines
    .slice(line.index + 1, reader.index)
    .find((each) => each.kind === 'correction' && reads(each, variable));
  const isUnturned = numberIn(variable) < 0 && working.some((number) => holds(variable, -number));
  if (missed && isUnturned && !working.includes(numberIn(variable)) && part && !holds(variable, part.got))
    return missed;
  const before = setterOf(lines, line, variable)?.changes.find(({ address }) => address === variable.address);
  const guard = guardOf(lines, line);
  if (guard?.kind === 'correction' && before && numberIn(before) > 0 && isAmong(before, [wanted, ...working]))
    return guard;

  // The numbers that a throw reads are the faces of its die.
  const used = line.thrown.length > 0 ? [] : line.reads.filter((each) => !Number.isNaN(numberIn(each)));
  const same = line.isSum ? undefined : used.findLast((each) => holds(each, numberIn(variable)));
  const isPassedOn =
    line.kind === 'call' || line.kind === 'loop' || line.changes.every(({ name }) => name === '');
  if (same && same.address !== variable.address) {
    if (!isAmong(same, [...working, ...(others ?? [])])) return follow(same);
    const isResult =
      setterOf(lines, line, same)?.call !== line.call && lines[line.index - 1]?.call !== line.call;
    if (!isPassedOn && before && !isResult) return line;
    const hasOwnUse = lines.some((each) => each.isSum && each !== line && reads(each, same));
    if (!isPassedOn && hasOwnUse && !isAmong(same, working)) return line;
    if (isPassedOn || !isGiven(lines, line, same)) return follow(same);
  }
  // A reply that is only being stored is not wrong yet, and nor is a count that starts from a right number.
  const isTyped = lines.some(({ asked }) => asked.some(({ reply }) => holds(variable, Number(reply))));
  if (line.kind === 'loop' || (!before && !line.isSum && isTyped && line.reads.length > 0)) return undefined;
  if (!before && line.reads.length + line.thrown.length === 0 && isAmong(variable, [0, ...working]))
    return undefined;
  // A line that only counts, or changes one variable twice, may be right and run too often or too seldom.
  const counts =
    before && line.isSum && line.thrown.length === 0 && line.reads.length === 1 && reads(line, variable);
  if (counts && holds(variable, numberIn(before) + 1)) return undefined;
  const earlier = reads(line, variable) && setterOf(lines, line, variable);
  if (earlier && isSamePlace(earlier, line) && earlier.kind !== 'call') return undefined;
  const made = used.filter((each) => !isGiven(lines, line, each));
  const isLastSum = holds(variable, sum.got);
  // A variable that is changed twice may have gone wrong either time.
  const isChangedTwice =
    isLastSum && line.isSum && reads(line, variable) && setterOf(lines, line, variable)?.isSum;
  if (isChangedTwice && before && isAmong(before, working)) return undefined;
  const added =
    isLastSum && part && part.got !== part.wanted ? made.find((each) => holds(each, part.got)) : undefined;
  // A sign, a flag or a starting value does not show where the fault is.
  const suspect = added ?? made.find((each) => !isAmong(each, [...working, -1, 0, 1]));
  const stranger = suspect ?? used.find((each) => isAmong(each, others) && !isAmong(each, working));
  const call = stranger && historyOf(lines, line, stranger).find(({ kind }) => kind === 'call');
  if (!suspect) return same?.address === variable.address ? follow(same) : (call ?? line);

  if (suspect.address === variable.address) return holds(suspect, wanted) ? line : follow(suspect);
  const isMixedUp =
    part &&
    isAmong(suspect, [...working, ...(others ?? [])]) &&
    holdersOf(lines, part.wanted, sum, line.index).length > 0;
  if (isMixedUp) return call ? undefined : line;
  return follow(suspect);
}

/** Points to the first line that makes a wrong value. */
export const makerOf =
  (sum: WrongValue): Clue =>
  (lines) => {
    const { got, wanted, others } = sum;
    const readers = lines.flatMap((line) =>
      line.reads.filter((each) => holds(each, got)).map((each) => ({ line, each })),
    );
    const shown = readers.filter(({ line }) => isOutput(line));
    const unused = holdersOf(lines, wanted, sum, lines.length).filter(
      (each) => !lines.some((line) => isOutput(line) && reads(line, each)),
    );
    // If the right value was made and the wrong one has a use of its own, the wrong variable may have been shown.
    if (unused.length > 0 && shown.length > 0 && others?.includes(got))
      return only(shown.map(({ line }) => line));
    // Other numbers may equal the wrong one by chance, so those that were made after the throw come first.
    const thrown = lines.findLastIndex((line) => line.thrown.length > 0);
    const fresh = shown.filter(({ line, each }) => (setterOf(lines, line, each)?.index ?? -1) >= thrown);
    const [likeliest] = [fresh, shown, readers].filter(({ length }) => length > 0);
    if (likeliest) return only(likeliest.map(({ line, each }) => faultBehind(lines, line, each, sum)));
    const inline = lines.filter((line) => numbersIn(line.printed).includes(got));
    const isSound = (line: Line) =>
      line.thrown.length > 0 &&
      line.reads.every((each) => Number.isNaN(numberIn(each)) || isAmong(each, sum.working));
    return only(inline.filter(isSound));
  };
