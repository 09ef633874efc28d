import { type Clue, guardOf, historyOf, holds, type Line, numberIn, only } from './lines.ts';
import { numbersAt } from './tests.ts';

function sizerOf(lines: readonly Line[], line: Line, got: number, wanted: number): Line | undefined {
  // A line that throws two dice has their sizes written in it, and reads only what it adds them to.
  if (line.thrown.length > 1 && line.isSum) return line;
  const list = line.reads.find((each) => each.size === got);
  if (!list && line.reads.some((each) => holds(each, wanted) || each.size === wanted)) return line;
  const size = list ?? line.reads.find((each) => Math.abs(numberIn(each) - got) <= 1);
  if (!size) return line;
  const maker = historyOf(lines, line, size).at(-1);
  if (!maker || maker.asked.length > 0) return undefined;
  const hasRightList = lines.some(({ changes }) => changes.some((each) => each.size === wanted));
  // If there is a list of the right size too, either this one is wrong or it is the wrong one to use.
  return size.size > 0 && hasRightList && maker.reads.length === 0 ? line : maker;
}

/** Points to the call that threw a die of `got` sides, or to the line that gave it that size. */
export const wrongThrow =
  (got: number, wanted: number): Clue =>
  (lines) => {
    const throwers = lines.filter(({ thrown }) => thrown.some(({ sides }) => sides === got));
    return only(throwers.map((each) => sizerOf(lines, each, got, wanted)));
  };

/** Like `wrongThrow`, but points nowhere if the throw may be right for another die, and a wrong test led to it. */
export const throwInBranch =
  (got: number, wanted: number): Clue =>
  (lines, program) => {
    if (lines.some(({ thrown }) => thrown.some(({ sides }) => sides === wanted))) return undefined;
    const line = wrongThrow(got, wanted)(lines, program);
    const guard = line && guardOf(lines, line);
    const tested = guard ? numbersAt(program.code, guard) : [];
    const isMatched = guard?.comparisons.some(({ left, right }) => left.value === right.value);
    if (tested.includes(wanted) || (isMatched && !tested.includes(got))) return line;
    return lines.some(({ kind, index }) => kind === 'test' && index + 1 === line?.index) ? undefined : line;
  };

/** Points to a sum that uses a throw for the second time, while another throw is never used. */
export const reuserOfThrow: Clue = (lines) => {
  const uses = lines
    .filter(({ thrown }) => thrown.length > 0)
    .flatMap((thrower) =>
      thrower.changes
        .filter((each) => thrower.thrown.some(({ face }) => holds(each, face)))
        .map(() => thrower),
    )
    .map((thrower) =>
      lines.filter(
        (line) =>
          line.printed === '' &&
          line.kind === 'other' &&
          line.changes.some(
            ({ value }) => typeof value === 'number' && !thrower.thrown.some(({ face }) => face === value),
          ) &&
          line.reads.some((each) => historyOf(lines, line, each).at(-1) === thrower),
      ),
    );
  return uses.some(({ length }) => length === 0) ? only(uses.map((users) => users[1])) : undefined;
};
