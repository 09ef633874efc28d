import { at, range } from '../../../../machines/lists.ts';
import type { Program } from '../../runs/program.ts';
import { askedIn } from '../../runs/prompts/steps.ts';
import { type Attempt, attemptOf, fitWith, mayBeRight, type Way } from './attempts.ts';
import { oneApart, renumbered, skipping } from './dice.ts';
import type { Case } from './model.ts';
import { type Inputs, sizesIn } from './playing.ts';
import { valuesIn } from './values.ts';

// A right program may use its questions or its dice in a way that the answer does not. These are tried before it fails.

/** Another way to run each case. A program that fits in a way that has a `doubt` cannot be judged. */
interface Chance {
  readonly doubt?: string;
  wayFor(wanted: Case): Way;
}

export const extraQuestion = (text: string) =>
  `It asks an extra question${text.trim() && `: "${text.trim()}"`}. Ask only what the brief says, in its order.`;
export const otherChance =
  'Its random numbers cannot be matched with the brief. Use the numbers, or the list, that the brief gives.';
export const spareDice =
  'It throws dice that it does not need, or throws them in another order. Throw each die only when the brief says to.';

function* chancesFor(attempts: readonly Attempt[], way: Way): Generator<Chance> {
  // Two lines of code may print in the same words, as a countdown and a bare score do. A trace tells them apart.
  if (
    attempts.every(
      (each) => each.isInStep && fitWith([{ ...each, pairings: each.pairings.map(apart) }], ['order']),
    )
  )
    yield { wayFor: () => ({ isTraced: true }) };
  const [stem] = attempts.flatMap(({ lines, wanted: { vocabulary } }) =>
    valuesIn(lines, { ...vocabulary, allowsEndings: true }).filter(
      ({ kind, line, start, text }) =>
        kind === 'word' && /\p{L}/u.test(at(lines, line).text.charAt(start + text.length)),
    ),
  );
  if (stem) {
    const doubt = `It shows a longer word in place of "${stem.meanings[0]}". Use just the words that the brief gives.`;
    yield { doubt, wayFor: () => ({ allowsEndings: true }) };
  }
  const spare = Math.min(...attempts.map(({ draws, wanted }) => draws.length - wanted.draws.length));
  const sizes = sizesIn(attempts.map(({ wanted }) => wanted));
  for (const size of sizes)
    for (const count of range(Math.min(spare, 4), 1))
      yield { wayFor: ({ dice }) => ({ dice: skipping(dice, size, count) }) };
  const asked = [
    ...new Map(
      attempts.flatMap(({ run }) => askedIn(run.steps)).map((each) => [each.question.key, each]),
    ).values(),
  ];
  for (const [index, last] of asked.slice(0, 8).entries())
    for (const extras of [[last], asked.slice(0, index + 1)]) {
      const aside: Inputs['aside'] = (question, isUnused) =>
        extras.some((each) => each.question.key === question.key)
          ? question.wantsNumber
            ? '1'
            : 'y'
          : way.aside?.(question, isUnused);
      yield { doubt: extraQuestion(last.text), wayFor: () => ({ aside }) };
    }
  // Nobody can see which number means "heads". If the program or the answer picks from a list, any order is right.
  const picks = attempts
    .flatMap(({ draws, wanted }) => [...draws, ...wanted.draws])
    .filter(({ kind }) => kind === 'other');
  for (const size of sizes)
    for (const nth of range(2 * Math.min(size, 6) - 1, 1)) {
      const doubt = picks.some(({ sides }) => sides === size)
        ? ''
        : 'It gives the right results, but for other throws. Check which throw the brief gives to each.';
      yield { doubt, wayFor: ({ dice }) => ({ dice: renumbered(dice, size, nth >> 1, nth % 2 === 1) }) };
    }
}

/** Gives each value a place of its own. */
const apart = (pairing: Attempt['pairings'][number]) => ({
  ...pairing,
  values: pairing.values.map((value, nth) => ({ ...value, blank: `${nth}` })),
});

/** Why the program's dice or questions may be to blame for a misfit, when no other way of running it helps. */
function excuseFor(program: Program, attempts: readonly Attempt[], way: Way): string | undefined {
  const answers = attempts.map(({ wanted }) => wanted);
  const [wanted, thrown] = [sizesIn(answers), sizesIn(attempts)];
  const [missing, others] = [
    wanted.filter((size) => !thrown.includes(size)),
    thrown.filter((size) => !wanted.includes(size)),
  ];
  // A coin may be a number up to 100, but a d5 in place of a d6 is a fault.
  if (
    missing.length > 0 &&
    others.length > 0 &&
    [...missing, ...others].some((size) => size < 4 || size > 24)
  )
    return otherChance;
  if (
    thrown.length > 0 &&
    answers.some(({ draws }) => draws.some(({ kind, sides }) => kind === 'other' && sides > 3))
  )
    return otherChance;
  // If more replies never get it to the end, it may be waiting for a word that only its author knows.
  const [first] = attempts.every(
    ({ run }) => run.steps.at(-1)?.type === 'asked' && run.ending.type === 'stopped',
  )
    ? attempts
    : [];
  const longer =
    first &&
    attemptOf(program, first.wanted, { ...way, replies: range(12).flatMap(() => first.wanted.replies) });
  const stuck =
    longer?.run.ending.type === 'stopped' &&
    program.code.slips().length === 0 &&
    askedIn(longer.run.steps).at(-1);
  if (stuck) return `It never gets past the question "${stuck.text.trim()}". Check that the loop can end.`;

  const equal = attempts.filter((each) => each.wanted.faces === 'equal');
  if (!mayBeRight(equal)) return undefined;
  const singled = attempts.filter((each) => each.wanted.faces === 'one apart');
  const misfit = singled.find((each) => !mayBeRight([...equal, each]));
  if (!misfit)
    return attempts.some((each) => each.draws.length > each.wanted.draws.length && mayBeRight([each]))
      ? spareDice
      : undefined;
  /** The program's throws that could stand for the one which this case singles out. */
  const standIns = ({ draws, wanted }: Attempt) =>
    range(Math.min(draws.length, 60)).filter((nth) =>
      mayBeRight([...equal, attemptOf(program, wanted, { ...way, dice: oneApart(nth) })]),
    );
  // One throw cannot stand for two of the answer's. It would seem to if `>=` were written for `==`.
  const own = standIns(misfit);
  const isTaken =
    own.length === 1 && singled.some((each) => each !== misfit && `${standIns(each)}` === `${own}`);
  return own.length > 0 && !isTaken ? spareDice : undefined;
}

/** Gives the runs by which the program is best judged, and why it may not be failed, if there is a reason. */
export function secondChances(program: Program, attempts: readonly Attempt[], way: Way) {
  for (const { doubt, wayFor } of chancesFor(attempts, way)) {
    const again: Attempt[] = [];
    for (const { wanted } of attempts)
      if (again.length === 0 || mayBeRight(again.slice(-1)))
        again.push(attemptOf(program, wanted, { ...way, ...wayFor(wanted) }));
    if (mayBeRight(again)) return doubt ? { attempts, excuse: doubt } : { attempts: again };
  }
  return { attempts, excuse: excuseFor(program, attempts, way) };
}
