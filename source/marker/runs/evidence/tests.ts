import type { Code, Slip } from '../code.ts';
import { numbersIn } from '../reading.ts';
import {
  afterLastThrow,
  type Clue,
  type Comparison,
  guardOf,
  historyOf,
  holds,
  isSamePlace,
  type Line,
  numberIn,
  only,
  setterOf,
  type Variable,
} from './lines.ts';

// Finds the test that went the wrong way.

/** The numbers that a line names, in its code or in its strings. */
export function numbersAt(code: Code, line: Line): number[] {
  const { numbers, strings } = code.factsAt(line);
  return [...numbers, ...strings.flatMap(numbersIn)];
}

/** Points to the only line that ran and has no effect, or has a slip of one of the kinds that could break the rule. */
export const slipIn =
  (...kinds: readonly Slip['kind'][]): Clue =>
  (lines, { code }) => {
    const places = [
      ...code.slips().flatMap(({ kind, place }) => (kinds.includes(kind) ? place : [])),
      ...(kinds.includes('test') ? code.mismatches().flatMap(({ oddOneOut }) => oddOneOut ?? []) : []),
    ];
    return only(
      lines.filter((line) => line.kind === 'idle' || places.some((place) => isSamePlace(line, place))),
    );
  };

/** Points to a line that does not do its work, such as a call without its brackets or `==` in place of `=`. */
export const idleLine = slipIn('step');

/** Searches only from the last throw on, so that a line which checks a reply is not blamed for a wrong round. */
export const inLastRound =
  (clue: Clue): Clue =>
  (lines, source) =>
    clue(afterLastThrow(lines), source);

/** The tests of the last reply that come before the next throw. */
function testsOfLastReply(lines: readonly Line[]): Line[] {
  const asker = lines.findLast(({ asked }) => asked.some(({ reply }) => reply !== undefined));
  const isAbout = (line: Line) =>
    line === asker ||
    line.reads.some((each) => {
      const maker = historyOf(lines, line, each).at(-1);
      return (
        maker &&
        asker &&
        (maker === asker ||
          (maker.changes.length > 0 && maker.reads.some((read) => setterOf(lines, maker, read) === asker)))
      );
    });
  return lines.filter((line) => line.kind === 'test' && isAbout(line));
}

/** Points to the test that ended a run by taking its last reply the wrong way. */
export const lastTest: Clue = (lines) => {
  const test = only(testsOfLastReply(lines));
  if (!test || !afterLastThrow(lines).includes(test)) return undefined;
  const hasPassed = lines.some((line) => line.index > test.index && guardOf(lines, line) === test);
  // If the reply matched and its branch ran, the test did its job, and the fault is somewhere else.
  const isMatched = test.comparisons.some(
    ({ left, operator, right }) => operator === '=' && left.value === right.value,
  );
  const isMixed = test.comparisons.some(({ left, right }) => typeof left.value !== typeof right.value);
  return isMixed || (hasPassed && isMatched) ? undefined : test;
};

/** Points to the test that let a reply through, or to the list that it was found in. */
export const checkerOf =
  (reply: number, allowed: readonly number[]): Clue =>
  (lines, { code }) => {
    const end = lines.findIndex(({ thrown }) => thrown.length > 0);
    const tests = lines
      .slice(0, end)
      .filter((line) => line.kind === 'test' && line.reads.some((each) => holds(each, reply)));
    const listOf = (line: Line) => line.reads.find(({ size }) => size >= allowed.length);
    const naming = tests.filter(
      (line) => listOf(line) || numbersAt(code, line).some((each) => allowed.includes(each)),
    );
    const test = only(naming);
    const list = test && listOf(test);
    const isListed =
      test &&
      list &&
      (list.size > allowed.length || test.reads.filter((each) => holds(each, reply)).length > 1);
    return isListed ? historyOf(lines, test, list).at(-1) : test;
  };

/** Points to the comparison that gives two equal throws a winner. */
export const tieBreaker: Clue = (lines) => {
  const isThrow = (line: Line, each: Variable) =>
    (historyOf(lines, line, each).at(-1)?.thrown.length ?? 0) > 0;
  const using = (...operators: string[]) =>
    afterLastThrow(lines).filter((line) =>
      line.comparisons.some(
        ({ left, operator, right }) =>
          operators.includes(operator) &&
          left.value === right.value &&
          isThrow(line, left) &&
          isThrow(line, right),
      ),
    );
  return using('=').length > 0 ? undefined : only(using('<=', '>='));
};

/** Whether a comparison has its boundary just above `last`, as `x <= 0` and `x < 1` have for 0. */
const partsAfter = ({ operator, right }: Comparison, last: number) =>
  holds(right, operator === '<=' || operator === '>' ? last : last + 1) &&
  operator !== '=' &&
  operator !== '≠';

const isWithFixed = ({ left, right }: Comparison) =>
  right.address === '' && typeof left.value === 'number' && typeof right.value === 'number';

/** Points to the test that should have noticed whether `value` is at most `last`. */
export const boundaryTest =
  (value: number, last: number): Clue =>
  (lines) => {
    const isNear = (each: Comparison) => isWithFixed(each) && Math.abs(numberIn(each.right) - last) <= 2;
    // A value below the boundary may have been raised to it.
    const isOwn = ({ left }: Comparison) => holds(left, value) || (value < last && holds(left, last));
    const isWrong = (each: Comparison) => isNear(each) && isOwn(each) && !partsAfter(each, last);
    return only(
      afterLastThrow(lines).filter(({ kind, comparisons }) => kind === 'test' && comparisons.some(isWrong)),
    );
  };

/** Points to the line that tried to stop a value at 0 when it fell to `unraised`, and left it as `got`. */
export const floorOf =
  (unraised: number, got: number): Clue =>
  (lines) => {
    const round = afterLastThrow(lines);
    const test = round.find(
      ({ kind, comparisons }) =>
        kind === 'correction' && comparisons.some(({ left }) => holds(left, unraised)),
    );
    if (test) return round.find((line) => guardOf(lines, line) === test) ?? test;
    return only(
      round.filter(({ kind, changes }) => kind === 'limit' && changes.some((each) => holds(each, got))),
    );
  };

/** Points to the line that announces something because a value is at most `last`. */
export const announcerOf =
  (last: number): Clue =>
  (lines) => {
    const round = afterLastThrow(lines);
    const tests = round.filter(({ comparisons }) =>
      comparisons.some((each) => isWithFixed(each) && partsAfter(each, last) && numberIn(each.left) <= last),
    );
    // If two tests look at the same value, the fault is in one of them.
    const test = only(tests);
    return test && only(round.filter((line) => line.printed !== '' && guardOf(lines, line) === test));
  };
