import { bowlDie } from '../../../../machines/cricket/dice.ts';
import { at, countOf, range } from '../../../../machines/lists.ts';
import { shippedSlots } from '../../../../machines/scores/top-scores.ts';
import { isBroken, judgeRuns } from '../../runs/broken-runs.ts';
import type { Draw, Program } from '../../runs/program.ts';
import { type Drawn, drawsIn, type Run, textOf } from '../../runs/prompts/steps.ts';
import { type Judgement, unsure } from '../../runs/result.ts';
import { drive } from './driver.ts';
import { type Appeal, classicAppeals, everyScore, runOut, virtualGame } from './plan.ts';
import { verdictsIn } from './screen.ts';
import { fault } from './shown.ts';
import type { DiceKey } from './visit.ts';

// A random number is only an index into the pupil's own list or range, so one run finds out what each one means.

export interface VirtualDice extends DiceKey {
  /** The verdict that each of the Appeal Die's numbers gives. */
  readonly appeals: readonly Appeal[];
  /** Whether the program makes draws like these with real dice too, so that some may not be throws. */
  readonly isDoubtful: boolean;
  readonly run: Run;
}

const bowlSides = bowlDie.sides.length;
const mostAppealSides = 12;
const mostGames = mostAppealSides;

const isLike = (one: Draw) => (other: Draw) => one.sides === other.sides && one.kind === other.kind;

/** Plays virtual games with these numbers, and gives each draw with all that was shown before the next. */
function throwNumbers(
  program: Program,
  isDie: DiceKey['isDie'],
  numberFor: (draw: Draw, nth: number) => number | undefined,
) {
  let count = 0;
  const plan = { file: shippedSlots, actions: range(mostGames).map(() => virtualGame([], [])) };
  const { run } = drive(program, plan, { isDie, numberFor: (draw) => numberFor(draw, count++) });
  const draws = drawsIn(run.steps).filter(isDie);
  const starts = draws.map((draw) => run.steps.indexOf(draw));
  return { run, draws, shown: starts.map((start, nth) => textOf(run.steps.slice(start, starts[nth + 1]))) };
}

function judgeUnread(program: Program, run: Run, draws: readonly Drawn[]): Judgement {
  const [first] = draws;
  const last = draws.at(-1);
  // A program that draws twice with nothing in between may be making a fair die out of other numbers.
  const isOneEach = draws.every((draw) => run.steps[run.steps.indexOf(draw) + 1]?.type !== 'drawn');
  if (first?.kind === 'whole' && isOneEach && draws.every(({ sides }) => sides % bowlSides !== 0)) {
    const found = fault(
      `The Bowl Die has ${bowlSides} faces, each as likely as the rest.`,
      wrongRange('Bowl', first.sides, bowlSides),
    );
    return { ...found, case: 'Play with virtual dice.', run };
  }
  const missing = `The marker could not work out the virtual dice. Use one random number for each throw: one of ${bowlSides} for the Bowl Die, and one for the Appeal Die only after an OUT.`;
  if (!isBroken(run)) return unsure(missing, run);
  const crash = { ...judgeRuns(program, [run]), case: 'Play with virtual dice.' };
  if (!crash.slip || !last || last !== run.steps.at(-1) || draws.filter(isLike(last)).length < 2)
    return crash;
  const advice = `That follows a random number with ${last.sides} possible values. Check that its range fits the die's faces.`;
  return { ...crash, slip: `${crash.slip} ${advice}` };
}

const wrongRange = (die: string, sides: number, faces: number) =>
  `The random number for the ${die} Die has ${sides} possible values, but the die should have ${faces} faces. Check both ends of its range, and the list of faces.`;

function readDice(program: Program, isDie: DiceKey['isDie'], isDoubtful: boolean): VirtualDice | Judgement {
  // OUT is the number that leads to a die of another size or, if both dice have six sides, to a verdict.
  const probe = throwNumbers(program, isDie, ({ sides }, nth) =>
    nth > bowlSides ? undefined : (nth % sides) + 1,
  );
  const ofOtherSize = probe.draws.findIndex(({ sides }) => sides !== bowlSides);
  const out = ofOtherSize < 0 ? verdictsIn(probe.shown).findIndex(Boolean) : ofOtherSize;
  const [bowl, appeal] = [probe.draws[out - 1], probe.draws[out] ?? probe.draws.at(-1)];
  if (!bowl || !appeal) return judgeUnread(program, probe.run, probe.draws);

  const scoring = range(bowlSides, 1).filter((number) => number !== out);
  const numbers = [...scoring, ...range(appeal.sides, 1).flatMap((number) => [out, number])];
  const isAppeal = (_: unknown, nth: number) => nth > scoring.length && (nth - scoring.length) % 2 === 1;
  const { run, draws, shown } = throwNumbers(program, isDie, (draw, nth) =>
    isLike(isAppeal(draw, nth) ? appeal : bowl)(draw) ? numbers[nth] : undefined,
  );
  if (draws.length < numbers.length || isBroken(run)) return judgeUnread(program, run, draws);
  const appeals = verdictsIn(shown.filter(isAppeal)).filter((each) => each !== undefined);
  if (appeals.length < appeal.sides)
    return unsure(
      "The marker could not read a virtual appeal's verdict. Show its words, such as NOT OUT.",
      run,
    );
  return {
    appeals,
    isDoubtful,
    run,
    isDie,
    numberFor(draw, due) {
      if (!due || !isLike(due.type === 'ball' ? bowl : appeal)(draw)) return undefined;
      if (due.type === 'appeal') return appeals.indexOf(due.face) + 1;
      return due.face === 'OUT' ? out : at(scoring, everyScore.indexOf(due.face));
    },
  };
}

/** A random number in `realRun` is not a throw, unless the program throws before it checks which dice are in use. */
export function learnDice(program: Program, realRun: Run): VirtualDice | Judgement {
  const others = drawsIn(realRun.steps);
  const couldBeDie = ({ sides }: Draw) => sides > 1 && sides <= mostAppealSides;
  const dice = readDice(program, (draw) => couldBeDie(draw) && !others.some(isLike(draw)), false);
  if ('appeals' in dice || others.length === 0) return dice;
  const doubtful = readDice(program, couldBeDie, true);
  return 'appeals' in doubtful ? doubtful : dice;
}

/** Judges whether the Appeal Die has these faces, equally often. RUN OUT is allowed even where it is not wanted. */
export function judgeAppealFaces({ appeals, run }: VirtualDice, wanted: readonly Appeal[] = classicAppeals) {
  const faces = [...new Set([...wanted, ...appeals.filter((face) => face === runOut)])];
  const missing = faces.find((face) => !appeals.includes(face));
  const isEven = faces.every((face) => countOf(appeals, face) * faces.length === appeals.length);
  const slip = [
    missing
      ? `${missing} can never come up with virtual dice.`
      : 'Some verdicts come up more often than others.',
    ...(appeals.length === faces.length ? [] : [wrongRange('Appeal', appeals.length, faces.length)]),
  ].join(' ');
  return {
    verdict: isEven ? 'pass' : 'fail',
    case: 'Throw the virtual Appeal Die once for each random number that it can get.',
    expected: `${faces.join(', ')}, each as likely as the rest.`,
    got: `${appeals.join(', ')}.`,
    slip: isEven ? '' : slip,
    run,
  } satisfies Judgement;
}
