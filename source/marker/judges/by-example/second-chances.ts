import { cached } from '../../../../machines/cached.ts';
import { at, range } from '../../../../machines/lists.ts';
import type { Program } from '../../runs/program.ts';
import { possibleReplies } from '../../runs/prompts/replies.ts';
import { askedIn, isPick } from '../../runs/prompts/steps.ts';
import { type Attempt, areRight, attemptOf, mayBeRight, sizesIn, unmatchedSizes } from './attempts.ts';
import { type Dice, oneApart, otherNumberings, otherOrders } from './dice.ts';
import { extraQuestion, otherChance, spareDice, tooManyValues } from './doubts.ts';
import type { Inputs } from './playing.ts';

// A right program may use its questions or its dice in a way that the answer does not. These are tried before it fails.

type Change = (usual: Inputs) => Partial<Inputs>;
/** Another way to run each case. A program that fits only in a way that has a doubt cannot be judged. */
type Chance = readonly [change: Change, doubt?: string];

const withFaces = (faces: Attempt['wanted']['faces'], all: readonly Attempt[]) =>
  all.filter(({ wanted }) => wanted.faces === faces);

/** Answers one question, or all the questions up to one, without using the test's replies. */
function* otherQuestions(program: Program, attempts: readonly Attempt[]): Generator<Chance> {
  const asked = attempts.flatMap(({ run }) => askedIn(run.steps));
  const distinct = [...new Map(asked.map((each) => [each.question.key, each])).values()].slice(0, 8);
  for (const [index, last] of distinct.entries())
    for (const extras of [[last], distinct.slice(0, index + 1)]) {
      const replies = new Map(
        extras.map(({ question }) => [question.key, possibleReplies(program, question)]),
      );
      const change: Change = ({ aside }) => ({
        aside: (question, isUnused) => replies.get(question.key)?.[0] ?? aside?.(question, isUnused),
      });
      yield [change, extraQuestion(last.text)];
    }
}

/** Gives the program's dice of one size the answer's faces in other ways. */
function* otherDice(program: Program, attempts: readonly Attempt[], size: number): Generator<Chance> {
  function throwing(face: (dice: Dice, nth: number) => number): Change {
    return ({ dice }) => ({ dice: (sides, nth) => (sides === size ? face(dice, nth) : dice(sides, nth)) });
  }
  const { wanted, draws } = at(attempts, 0);
  const spare = Math.min(4, ...attempts.map((each) => each.draws.length - each.wanted.draws.length));
  for (const count of range(spare, 1)) {
    const startingWith = (face: number) =>
      throwing((dice, nth) => (nth < count ? face : dice(size, nth - count)));
    const [low, high] = [1, size].map((face) => attemptOf(program, wanted, startingWith(face)(wanted)).lines);
    // A throw that changes nothing is harmless, as is the pick of a greeting. One that is shown may be the wrong one.
    const arePicks = draws
      .filter(({ sides }) => sides === size)
      .slice(0, count)
      .every(isPick);
    yield [startingWith(1), arePicks || JSON.stringify(low) === JSON.stringify(high) ? '' : spareDice];
  }
  // Nobody can see which number means "heads". If the program or the answer picks from a list, any order is right.
  const picks = attempts.flatMap((each) => [...each.draws, ...each.wanted.draws]).filter(isPick);
  const doubt = picks.some(({ sides }) => sides === size)
    ? ''
    : 'It gives the right results, but for other throws. Check which throw the brief gives to each.';
  for (const numbered of otherNumberings(size))
    yield [throwing((dice, nth) => numbered(dice(size, nth))), doubt];
  // A game that replays its ties never ends on equal faces, so `isOutOfOrder` cannot see the order of its throws.
  if (mayBeRight(withFaces('equal', attempts)))
    for (const order of otherOrders) yield [throwing((dice, nth) => dice(size, order(nth))), spareDice];
}

function* chancesFor(program: Program, attempts: readonly Attempt[]): Generator<Chance> {
  // Two lines of code may print in the same words, as a countdown and a bare score do. A trace tells them apart.
  yield [() => ({ isTraced: true })];
  for (const size of sizesIn(attempts.map(({ wanted }) => wanted))) yield* otherDice(program, attempts, size);
  yield* otherQuestions(program, attempts);
}

/** A coin may be a number up to 100, and a list may be shuffled or long. But a d5 in place of a d6 is a fault. */
function usesOtherChance(attempts: readonly Attempt[]): boolean {
  const { missing, others } = unmatchedSizes(attempts);
  const isNoDie = (size: number) => size < 4 || size > 24;
  if (missing.length > 0 && others.length > 0 && [...missing, ...others].some(isNoDie)) return true;
  const thrown = attempts.flatMap(({ draws }) => draws);
  const hasOtherPick = thrown.some((draw) => isPick(draw) && others.includes(draw.sides));
  const picks = attempts.flatMap(({ wanted }) => wanted.draws).filter(isPick);
  return thrown.length > 0 && picks.some(({ sides }) => sides > 3 || hasOtherPick);
}

/** If more replies never get a program to the end, it may be waiting for a word that only its author knows. */
function waitingAt(program: Program, attempts: readonly Attempt[]): string | undefined {
  const isAsking = ({ run }: Attempt) => run.steps.at(-1)?.type === 'asked' && run.ending.type === 'stopped';
  if (!attempts.every(isAsking) || program.code.slips().length > 0) return undefined;
  const { wanted } = at(attempts, 0);
  const longer = attemptOf(program, wanted, { replies: range(12).flatMap(() => wanted.replies) });
  const question = askedIn(longer.run.steps).at(-1)?.text.trim();
  return isAsking(longer)
    ? `It never gets past the question "${question}". Check that the loop can end.`
    : undefined;
}

/** Whether a program that is right with equal faces may only have its throws in another order, or some to spare. */
function isOutOfOrder(program: Program, attempts: readonly Attempt[], isRight: typeof areRight): boolean {
  const [equal, singled] = [withFaces('equal', attempts), withFaces('one apart', attempts)];
  if (!isRight(equal)) return false;
  const misfit = singled.find((each) => !isRight([...equal, each]));
  if (!misfit)
    return attempts.some((each) => each.draws.length > each.wanted.draws.length && isRight([each]));
  /** The program's throws that could stand for the one which this case singles out. */
  const standIns = ({ draws, wanted }: Attempt) =>
    range(Math.min(draws.length, 60)).filter((nth) =>
      isRight([...equal, attemptOf(program, wanted, { dice: oneApart(nth) })]),
    );
  // One throw cannot stand for two of the answer's. It would seem to if `>=` were written for `==`.
  const own = standIns(misfit);
  const isTaken =
    own.length === 1 && singled.some((each) => each !== misfit && `${standIns(each)}` === `${own}`);
  return own.length > 0 && !isTaken;
}

/** Gives the runs by which the program is best judged, and why it may not be failed, if there is a reason. */
export function secondChances(program: Program, attempts: readonly Attempt[]) {
  // Each chance runs the program again, which would take minutes if it shows thousands of values.
  if (attempts.some(({ isInStep, facts, values }) => isInStep && values.length > facts.length + 1000))
    return { attempts, excuse: tooManyValues };
  // Most chances do not help, and that shows soonest in the runs that went wrong.
  const misfits = attempts.filter((each) => !mayBeRight([each]));
  const samples = [misfits.slice(0, 1), [...misfits, ...attempts].slice(0, 6)];
  for (const [change, excuse] of chancesFor(program, attempts)) {
    const retry = cached(({ wanted }: Attempt) => attemptOf(program, wanted, change(wanted)));
    const again = samples.every((some) => mayBeRight(some.map(retry))) && attempts.map(retry);
    if (again && mayBeRight(again)) return { attempts: excuse ? attempts : again, excuse };
  }
  const excuse = usesOtherChance(attempts) ? otherChance : waitingAt(program, attempts);
  // An allowance for the order of values can hide a throw that has moved, so the exact test is tried too.
  const isReordered = () =>
    [mayBeRight, areRight].some((isRight) => isOutOfOrder(program, attempts, isRight));
  return { attempts, excuse: excuse ?? (isReordered() ? spareDice : undefined) };
}
