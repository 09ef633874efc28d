import { at, countOf, range } from '../../../../machines/lists.ts';
import { isBroken } from '../../runs/broken-runs.ts';
import { type Clue, firstOf } from '../../runs/evidence/lines.ts';
import { reporterOf } from '../../runs/evidence/output.ts';
import { slipIn } from '../../runs/evidence/tests.ts';
import { throwInBranch, wrongThrow } from '../../runs/evidence/throws.ts';
import { makerOf } from '../../runs/evidence/values.ts';
import { localChangeSlip, mismatchSlip } from '../../runs/idle-runs.ts';
import { possibleReplies } from '../../runs/prompts/replies.ts';
import { textOf, throwsIn, timesThrown } from '../../runs/prompts/steps.ts';
import { numbersIn } from '../../runs/reading.ts';
import { fail, type Judgement, pass, unsure } from '../../runs/result.ts';
import { dieSize, isExact, offersEveryDie, sizes } from '../ocr/die-size.ts';
import { diceUsed, labelFor, type RollerSetup, type Throw, throwOnce } from './choosing.ts';
import { diceNamed, namedScoresIn, scoresIn } from './scores.ts';

const largestDie = 24;

/** Throws one of the three dice once for each face of the die that the program really uses for it. */
export function sampleDie(roller: RollerSetup, sides: number) {
  const reply = roller.spell(sides);
  const used = diceUsed(roller, reply);
  const size = used.includes(sides) ? sides : used.length === 1 ? used[0] : undefined;
  const faces = size && size <= largestDie ? range(size, 1) : [1];
  const throws = faces.map((face) => throwOnce(roller, reply, { size: size ?? sides, face }));
  const scores = scoresIn(throws.map(({ text }) => text));
  // A crash or a limit may have come before a score.
  const isCutOff = throws.some(({ run }, index) => isBroken(run) && scores[index]?.length === 0);
  return { sides, used, size, throws, scores, isCutOff };
}

export type Sample = ReturnType<typeof sampleDie>;

const caseOf = (sides: number) => `You choose the ${sides}-sided die`;

/** Whether the marker may have asked for this die in the wrong way, which would not be the pupil's fault. */
function mayBeMisread(roller: RollerSetup, { sides, size, throws }: Sample, samples: readonly Sample[]) {
  const { program, question, spell } = roller;
  const [one, other] = throws;
  const isRepeated = one && other && diceNamed(one.text, other.text).includes(sides);
  const isPlain = isRepeated || offersEveryDie(question.screen) || dieSize.unit.test(question.words);
  const working = samples.filter((each) => each.size === each.sides).length;
  if (!isPlain && working < 2) return true;
  const isAsOffered = spell(sides) === (labelFor(question, sides) ?? String(sides));
  // Another reply may well reach this die by accident, as 3 does in a program whose dice are all one too large.
  const isUnderstood = (working === 2 && offersEveryDie(question.screen)) || (size && !sizes.includes(size));
  if (isAsOffered && isUnderstood) return false;
  const others = possibleReplies(program, question).filter((reply) => !sizes.map(spell).includes(reply));
  return others.some((reply) => diceUsed(roller, reply).includes(sides));
}

function clueTo({ sides, size, scores }: Sample, face: number): Clue | undefined {
  if (!size) return slipIn('step', 'test');
  // If another of the three dice is thrown, a test may have led to the wrong branch.
  if (size !== sides)
    return sizes.includes(size)
      ? firstOf(slipIn('step', 'test'), throwInBranch(size, sides))
      : wrongThrow(size, sides);
  const [got = face] = scores[face - 1] ?? [];
  return got === face ? undefined : (lines) => makerOf(lines, { got, wanted: face, working: [face, sides] });
}

export function judgeFaces(roller: RollerSetup, sample: Sample, samples: readonly Sample[]) {
  const { sides, size, throws, used, scores, isCutOff } = sample;
  if (isCutOff) return undefined;
  const { run } = at(throws, 0);
  const die = `${sides}-sided die`;
  const wrong = (got: string, slip: string, face = 1) =>
    fail(got, slip, at(throws, Math.min(face, throws.length) - 1).run, {
      clue: clueTo(sample, face),
      case: caseOf(sides),
      expected: `A score from 1 to ${sides}`,
    });
  const unclear = unsure(`It is not clear how the ${die} is thrown.`, run);
  if (!size) {
    if (used.length > 0) return unclear;
    if (timesThrown(run.steps, sides) > 0) return undefined;
    const othersWork = samples.filter((each) => each.size === each.sides).length === 2;
    return othersWork && !mayBeMisread(roller, sample, samples)
      ? wrong('No throw', mismatchSlip(roller.program, roller.question) ?? `The ${die} cannot be chosen.`)
      : unclear;
  }
  if (size > largestDie) return unclear;

  const isFace = (score: number) => Number.isInteger(score) && score >= 1 && score <= sides;
  const stray = scores.findIndex((shown) => shown.length > 0 && !shown.some(isFace));
  const missing = range(sides, 1).find((face) => !scores.flat().includes(face));
  const isRead = scores.every(({ length }) => length > 0);
  const right = pass('Every face of each die came up.', run);
  if (size === sides && !isRead) return undefined;
  if (size === sides && stray < 0 && !missing) {
    const other = namedScoresIn(throws.map(({ text }) => text)).find((score) => !isFace(score));
    return other === undefined
      ? right
      : unsure(`The ${die} is thrown correctly, but it says that the score is ${other}.`, run);
  }
  const isEven = range(sides, 1).every(
    (face) => scores.filter((shown) => shown.includes(face)).length === size / sides,
  );
  if (isEven && stray < 0) return right;
  if (size !== sides) {
    const mayBeFair = size % sides === 0 && (!isRead || (stray < 0 && !missing));
    if (!throwsIn(run.steps).every(isExact) || mayBeFair || mayBeMisread(roller, sample, samples))
      return unclear;
  }
  if (size !== sides && sizes.includes(size))
    return wrong(`A die with ${size} sides`, `Choosing the ${die} throws the ${size}-sided one.`, size);
  if (isRead && stray >= 0) {
    const score = scores[stray]?.[0];
    return wrong(`A score of ${score}`, `The ${die} can score ${score}.`, stray + 1);
  }
  return isRead && missing
    ? wrong(`No throw scores ${missing}`, `The ${die} can never score ${missing}.`, missing)
    : wrong(`A die with ${size} sides`, `The ${die} is thrown as if it had ${size} sides.`, size);
}

export function judgeScoreShown(roller: RollerSetup, sample: Sample): Judgement | undefined {
  const { sides, size, used, throws, scores, isCutOff } = sample;
  if (isCutOff) return undefined;
  const { run } = at(throws, 0);
  if (size && size <= largestDie) {
    return scores.every(({ length }) => length > 0)
      ? pass('Each score was shown.', run)
      : unsure('The score is not shown as a number.', run);
  }
  if (used.length > 0 || timesThrown(run.steps, sides) === 0) return undefined;
  // A program that was stopped at a new question may have been about to show the score.
  const last = run.steps.at(-1);
  const hasComeRound =
    last?.type === 'asked' && (['choice', 'menu'].includes(last.question.kind) || last.visit > 0);
  if (run.ending.type === 'stopped' && !hasComeRound) return unsure('No score was seen.', run);
  // A variable may start at 0 or 1, so the fault is shown with a score that it cannot hold by chance.
  const shown = throwOnce(roller, roller.spell(sides), { size: sides, face: 3 }).run;
  const { program } = roller;
  const cause =
    localChangeSlip(program, /score|roll|result|throw/) + program.code.explainOutput(textOf(run.steps));
  const slip = `The ${sides}-sided die is thrown, but its score is not shown.${cause}`;
  const clue = firstOf(slipIn('step', 'output'), reporterOf(3));
  return fail('The same output for every score', slip, shown, {
    case: `${caseOf(sides)}, and it scores 3`,
    clue,
  });
}

export function judgeDieShown(sample: Sample, samples: readonly Sample[]): Judgement | undefined {
  // The score 3 is used because every die has it, and it cannot be mistaken for a die's size.
  const { sides, throws } = sample;
  const [shown, other] = [throws[2], throws[1]];
  const rest = samples
    .filter((each) => each !== sample && !each.isCutOff)
    .flatMap((each) => each.throws[2] ?? []);
  if (!shown || !other || rest.length === 0 || sample.isCutOff) return undefined;
  const named = diceNamed(shown.text, other.text);
  const wrong = (got: string, slip: string) =>
    fail(got, slip, shown.run, {
      case: `${caseOf(sides)}, and it scores 3`,
      expected: `"${sides} sided dice thrown, score 3", or your own words for that`,
      clue: firstOf(slipIn('output'), reporterOf(3, sizes)),
    });
  // A wrong die that is named truthfully fails the rule on dice, and should not fail this one too.
  if (sample.size !== sides && named.includes(sample.size ?? 0)) return undefined;
  if (named.length > 0 && !named.includes(sides)) {
    const isScore = named.includes(3) && diceNamed(other.text, shown.text).includes(2);
    const slip = isScore
      ? 'The score is shown where the number of sides should be.'
      : `The ${sides}-sided die is said to have ${named[0]} sides.`;
    return wrong(`A die with ${named[0]} sides`, slip);
  }
  const times = ({ text }: Throw) => countOf(numbersIn(text), sides);
  if (rest.some((each) => times(shown) > times(each))) return pass('Each die was named.', shown.run);
  // The rule on dice has already failed a choice that leads to another die, and the same words are then no new fault.
  if (samples.some((each) => each !== sample && each.size === sample.size)) return undefined;
  return rest.some(({ text }) => text === shown.text)
    ? wrong('The same words as for another die', 'The result does not say which die was thrown.')
    : unsure('The result does not say how many sides the die has.', shown.run);
}
