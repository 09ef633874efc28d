import { countOf, range } from '../../../../machines/lists.ts';
import type { Program } from '../../runs/program.ts';
import type { Question } from '../../runs/prompts/questions.ts';
import { askedIn } from '../../runs/prompts/steps.ts';
import { type Dice, oneApart, renumbered } from './dice.ts';
import {
  type Attempt,
  again,
  areRight,
  attemptOf,
  everyAllowance,
  hasEveryFact,
  isInStep,
  mayBeRight,
  type Way,
} from './matching.ts';
import type { Case } from './model.ts';
import { drawsIn } from './playing.ts';

// A right program may use its questions or its dice in a way that the answer does not. These are tried before it fails.

export interface Marking {
  readonly program: Program;
  readonly way: Way;
  readonly attempts: readonly Attempt[];
}

/** It is the runs that show the program to be right, or why it cannot be judged. */
type Chance = (marking: Marking, cases: readonly Case[]) => readonly Attempt[] | string | undefined;

const withFaces = ({ attempts }: Marking, kind: Case['faces']) =>
  attempts.filter(({ wanted }) => wanted.faces === kind);
export const sizesIn = (runs: readonly Case['run'][]) => [
  ...new Set(runs.flatMap(drawsIn).map(({ sides }) => sides)),
];

/** Two lines of code may print in the same words, as a countdown and a bare score do. A trace tells them apart. */
const byLineOfCode: Chance = ({ program, way, attempts }, cases) =>
  attempts.every((each) => isInStep(each) && hasEveryFact(each, everyAllowance))
    ? again(cases, (wanted) => attemptOf(program, wanted, { ...way, isTraced: true }))
    : undefined;

/** A throw whose face changes no value is given no face of the answer's, so that the later throws stay in line. */
function withoutSpareThrows({ program, way }: Marking, wanted: Case): Attempt {
  const spares: { sides: number; nth: number }[] = [];
  const dice: Dice = (sides, nth) =>
    wanted.dice(sides, nth - spares.filter((spare) => spare.sides === sides && spare.nth < nth).length);
  const shownBy = ({ values }: Attempt) => values.map(({ text }) => text).join();
  let attempt = attemptOf(program, wanted, way, dice);
  for (let index = 0; index < 2 * wanted.run.thrown + 2 && !areRight([attempt]); index++) {
    const sizes = drawsIn(attempt.run).map(({ sides }) => sides);
    const [sides = 0, before] = [sizes[index], shownBy(attempt)];
    const nth = countOf(sizes.slice(0, index), sides);
    const changesNothing = (face: number) =>
      face === dice(sides, nth) ||
      before ===
        shownBy(
          attemptOf(program, wanted, way, (size, each) =>
            size === sides && each === nth ? face : dice(size, each),
          ),
        );
    if (sides === 0 || ![1, sides].every(changesNothing)) continue;
    spares.push({ sides, nth });
    attempt = attemptOf(program, wanted, way, dice);
  }
  return attempt;
}

const throwsMore = ({ run, wanted }: Attempt) => run.thrown > wanted.run.thrown;

const spareThrows: Chance = (marking, cases) => {
  const equal = withFaces(marking, 'equal');
  return marking.attempts.some(throwsMore) && mayBeRight(equal)
    ? again(cases, (wanted) => withoutSpareThrows(marking, wanted))
    : undefined;
};

const otherThrowOrder: Chance = (marking) => {
  const { program, way, attempts } = marking;
  const equal = withFaces(marking, 'equal');
  if (!mayBeRight(equal)) return undefined;
  const misfit = withFaces(marking, 'one apart').find((each) => !mayBeRight([...equal, each]));
  const isMoved = misfit
    ? range(Math.min(misfit.run.thrown, 60)).some((nth) =>
        mayBeRight([...equal, attemptOf(program, misfit.wanted, way, oneApart(nth))]),
      )
    : attempts.some((each) => throwsMore(each) && mayBeRight([each]));
  return isMoved
    ? 'It throws dice that the brief does not, or throws them in another order. Throw each die when the brief says to.'
    : undefined;
};

/** Nobody can see which number means "heads". If the program or the answer picks from a list, either order is right. */
const otherNumbering: Chance = ({ program, way, attempts }, cases) => {
  const picks = [...cases, ...attempts]
    .flatMap(({ run }) => drawsIn(run))
    .filter(({ kind }) => kind === 'other');
  const sizes = sizesIn(cases.map(({ run }) => run));
  for (const size of sizes)
    for (const nth of range(2 * Math.min(size, 6) - 1, 1)) {
      const moved = again(cases, (wanted) =>
        attemptOf(program, wanted, way, renumbered(wanted.dice, size, nth >> 1, nth % 2 === 1)),
      );
      if (!moved || !mayBeRight(moved)) continue;
      return picks.some(({ sides }) => sides === size)
        ? moved
        : 'Its dice give the right results, but on other faces. Check which face the brief gives to each result.';
    }
  const hasLongList = cases.some(({ run }) =>
    drawsIn(run).some(({ kind, sides }) => kind === 'other' && sides > 3),
  );
  return hasLongList && sizesIn(attempts.map(({ run }) => run)).length > 0
    ? 'It makes a random choice that cannot be matched with the brief. List the choices in the order of the brief.'
    : undefined;
};

export const otherChance =
  'It gets its random numbers in a way that cannot be matched with the brief. Use randint, with the numbers that the brief gives.';

/** A coin may be a number up to 100, but a d5 in place of a d6 is a fault. */
const otherSizes: Chance = ({ attempts }, cases) => {
  const [wanted, thrown] = [sizesIn(cases.map(({ run }) => run)), sizesIn(attempts.map(({ run }) => run))];
  const [missing, others] = [
    wanted.filter((size) => !thrown.includes(size)),
    thrown.filter((size) => !wanted.includes(size)),
  ];
  const isUnlikeDie = [...missing, ...others].some((size) => size < 4 || size > 24);
  return missing.length > 0 && others.length > 0 && isUnlikeDie ? otherChance : undefined;
};

export const extraQuestion = (text: string) =>
  `It asks a question that the brief does not${text.trim() && `: "${text.trim()}"`}. Ask only what the brief says, in its order.`;

const otherQuestions: Chance = ({ program, way, attempts }, cases) => {
  const asked = [
    ...new Map(
      attempts.flatMap(({ run }) => askedIn(run.steps)).map((each) => [each.question.key, each]),
    ).values(),
  ].slice(0, 8);
  for (const [index, last] of asked.entries())
    for (const extras of [[last], asked.slice(0, index + 1)]) {
      const isExtra = (question: Question) => extras.some((each) => each.question.key === question.key);
      const aside: Way['aside'] = (question, isUnused) =>
        isExtra(question) ? (question.wantsNumber ? '1' : 'y') : way.aside(question, isUnused);
      const answered = again(cases, (wanted) => attemptOf(program, wanted, { aside }));
      if (answered && mayBeRight(answered)) return extraQuestion(last.text);
    }
  // If more replies never get it to the end, it may be waiting for a word that only its author knows.
  const [first] = attempts;
  const last = askedIn(first?.run.steps ?? []).at(-1);
  if (
    !first ||
    !last ||
    attempts.some(({ run }) => run.ending.type !== 'stopped') ||
    last.reply !== undefined
  )
    return undefined;
  const replies = range(12).flatMap(() => first.wanted.replies);
  const { run } = attemptOf(program, { ...first.wanted, replies }, way);
  return run.ending.type === 'stopped' && program.code.slips().length === 0
    ? `It never gets past the question "${last.text.trim()}". Check that it accepts what the brief allows, and that the loop can end.`
    : undefined;
};

export const secondChances = [
  byLineOfCode,
  spareThrows,
  otherQuestions,
  otherNumbering,
  otherThrowOrder,
  otherSizes,
];
