import { bowlDie } from '../../../../machines/cricket/dice.ts';
import { at, countOf, range } from '../../../../machines/lists.ts';
import { shippedSlots } from '../../../../machines/scores/top-scores.ts';
import { isBroken, judgeUnfinished } from '../../runs/broken-runs.ts';
import type { Draw, Program } from '../../runs/program.ts';
import { type Drawn, type Run, textOf } from '../../runs/prompts/steps.ts';
import { type Judgement, unsure } from '../../runs/result.ts';
import { drive } from './driver.ts';
import { type Appeal, classicAppeals, everyScore, runOut, virtualGame } from './plan.ts';
import { verdictsIn } from './screen.ts';
import type { Dice } from './visit.ts';

// A random number is only an index into the pupil's own list or range, so one run finds out what each one means.

export interface VirtualDice extends Dice {
  /** The verdict that each of the Appeal Die's numbers gives. */
  readonly appeals: readonly Appeal[];
  /** Whether the program makes draws like these with real dice too, so that some may not be throws. */
  readonly isDoubtful: boolean;
  readonly run: Run;
}

const bowlSides = bowlDie.sides.length;
const mostAppealSides = 12;
const mostGames = 7;

const drawsIn = ({ steps }: Run) => steps.filter((step) => step.type === 'drawn');
const isLike = (one: Draw) => (other: Draw) => one.sides === other.sides && one.kind === other.kind;
const isBowl = ({ sides }: Draw) => sides === bowlSides;

/** Throws each face of the Bowl Die, and then the one that led to an appeal until each verdict has been seen. */
function throwEveryFace(program: Program, isDie: Dice['isDie']): Run {
  let [balls, appeals, appealSides] = [0, 0, 0];
  let out: number | undefined;
  function numberFor(draw: Draw) {
    if (balls > bowlSides && appeals >= appealSides && isBowl(draw)) return undefined;
    if (balls + appeals > 3 * mostAppealSides) return undefined;
    if (isBowl(draw)) return ++balls <= bowlSides ? balls : out;
    if (balls > 0) out ??= balls;
    appealSides = draw.sides;
    return (appeals++ % draw.sides) + 1;
  }
  const actions = range(mostGames).map(() => virtualGame([], []));
  return drive(program, { file: shippedSlots, actions }, { isDie, numberFor }).run;
}

/** The number that means OUT, if every throw of it leads to one appeal and no other throw leads to any. */
function outAmong(draws: readonly Drawn[]): number | undefined {
  const firstAppeal = draws.findIndex((draw) => !isBowl(draw));
  const [out, appeal] = [draws[firstAppeal - 1], draws[firstAppeal]];
  if (!out || !appeal) return undefined;
  const isOut = (draw: Drawn | undefined) => draw !== undefined && isBowl(draw) && draw.face === out.face;
  const isRegular = draws.every((draw, nth) => isLike(isOut(draws[nth - 1]) ? appeal : out)(draw));
  return isRegular ? out.face : undefined;
}

function judgeUnread(program: Program, run: Run): Judgement {
  const draws = drawsIn(run);
  const [first] = draws;
  const isMiscounted =
    first?.kind === 'whole' && Math.abs(first.sides - bowlSides) === 1 && !draws.some(isBowl);
  if (isMiscounted && !isBroken(run)) {
    const got = `The virtual Bowl Die has ${first.sides} faces.`;
    const expected = `The Bowl Die has ${bowlSides} faces, each as likely as the rest.`;
    return { verdict: 'fail', case: 'Play with virtual dice.', expected, got, slip: got, run };
  }
  const missing = `The virtual dice could not be followed. Use one random number for each throw: one of ${bowlSides} for the Bowl Die, and one for the Appeal Die only after an OUT.`;
  return isBroken(run) ? judgeUnfinished(program, run, missing) : unsure(missing, run);
}

function readDice(program: Program, isDie: Dice['isDie'], isDoubtful: boolean): VirtualDice | Judgement {
  const run = throwEveryFace(program, isDie);
  const draws = drawsIn(run).filter(isDie);
  const out = outAmong(draws);
  if (out === undefined || isBroken(run)) return judgeUnread(program, run);

  function shownAfter(draw: Drawn): string {
    const next = draws[draws.indexOf(draw) + 1];
    return textOf(run.steps.slice(run.steps.indexOf(draw), next && run.steps.indexOf(next)));
  }
  const thrown = draws.filter((draw) => !isBowl(draw));
  const { sides } = at(thrown, 0);
  const appeals = verdictsIn(thrown.slice(0, sides).map(shownAfter)).filter((each) => each !== undefined);
  if (appeals.length < sides)
    return unsure(
      "A virtual appeal's verdict could not be read. Show each one's words, such as NOT OUT.",
      run,
    );

  const scoring = range(bowlSides, 1).filter((number) => number !== out);
  return {
    appeals,
    isDoubtful,
    run,
    isDie,
    numberFor(draw, due) {
      if (due?.type !== (isBowl(draw) ? 'ball' : 'appeal')) return undefined;
      if (due.type === 'appeal') return appeals.indexOf(due.face) + 1;
      return due.face === 'OUT' ? out : at(scoring, everyScore.indexOf(due.face));
    },
  };
}

/** A random number in `realRuns` is not a throw, unless the program throws before it checks which dice are in use. */
export function learnDice(program: Program, realRuns: readonly Run[]): VirtualDice | Judgement {
  const others = realRuns.flatMap(drawsIn);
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
  const slip = missing
    ? `${missing} can never come up with virtual dice.`
    : 'Some verdicts come up more often than others.';
  return {
    verdict: isEven ? 'pass' : 'fail',
    case: 'Throw the virtual Appeal Die once for each random number that it can get.',
    expected: `${faces.join(', ')}, each as likely as the rest.`,
    got: `${appeals.join(', ')}.`,
    slip: isEven ? '' : slip,
    run,
  } satisfies Judgement;
}
