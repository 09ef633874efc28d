import { throwCases } from '../../../../machines/classroom/tasks/dice/cases.ts';
import { at, countOf, range } from '../../../../machines/lists.ts';
import { isBroken } from '../../runs/broken-runs.ts';
import { type Clue, firstOf } from '../../runs/evidence/lines.ts';
import { fixedMentionOf, reporterOf } from '../../runs/evidence/output.ts';
import { slipIn } from '../../runs/evidence/tests.ts';
import { wrongThrow } from '../../runs/evidence/throws.ts';
import { makerOf } from '../../runs/evidence/values.ts';
import { localChangeSlip, mismatchSlip } from '../../runs/idle-runs.ts';
import type { Program } from '../../runs/program.ts';
import { possibleReplies } from '../../runs/prompts/replies.ts';
import { textOf, throwsIn } from '../../runs/prompts/steps.ts';
import { numbersIn } from '../../runs/reading.ts';
import { type Judgement, unsure } from '../../runs/result.ts';
import { dieSize, isExact, offersEveryDie, sizes } from '../ocr/die-size.ts';
import { diceUsed, labelFor, type RollerSetup, type Throw, throwOnce } from './choosing.ts';
import { diceNamed, namedScoresIn, scoresIn } from './scores.ts';

/** One of the three dice, thrown once for each face of the die that the program really used for it. */
export interface Sample {
  readonly sides: number;
  readonly used: readonly number[];
  readonly size: number | undefined;
  readonly throws: readonly Throw[];
  /** For each throw, the numbers that could be its score. */
  readonly scores: readonly (readonly number[])[];
  /** Whether a crash or a limit may have come before a score. */
  readonly isCutOff: boolean;
}

const largestDie = 24;

export function sampleDie(roller: RollerSetup, sides: number): Sample {
  const reply = roller.spell(sides);
  const used = diceUsed(roller, reply);
  const size = used.includes(sides) ? sides : used.length === 1 ? used[0] : undefined;
  const faces = size && size <= largestDie ? range(size, 1) : [1];
  const throws = faces.map((face) => throwOnce(roller, reply, { size: size ?? sides, face }));
  const scores = scoresIn(throws.map(({ text }) => text));
  const isCutOff = throws.some(({ run }, index) => isBroken(run) && scores[index]?.length === 0);
  return { sides, used, size, throws, scores, isCutOff };
}

const caseOf = (sides: number, score: number) => {
  const name = throwCases.find(({ fits }) => fits({ sides, score }))?.name;
  return `The d${sides} is chosen${name ? `: ${name}` : ''}`;
};

/** Whether the marker may have asked for this die in the wrong way, which would not be the pupil's fault. */
function mayBeMisread(
  roller: RollerSetup,
  { sides, size, throws }: Sample,
  samples: readonly Sample[],
): boolean {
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
  if (sizes.includes(size) && size !== sides)
    return firstOf(slipIn('step', 'test'), wrongThrow(size, sides, true));
  if (size !== sides) return wrongThrow(size, sides);
  const [got = face] = scores[face - 1] ?? [];
  return got === face ? undefined : makerOf({ got, wanted: face, working: [face, sides] });
}

export function judgeFaces(
  roller: RollerSetup,
  sample: Sample,
  samples: readonly Sample[],
): Judgement | undefined {
  const { sides, size, throws, used, scores, isCutOff } = sample;
  if (isCutOff) return undefined;
  const { run } = at(throws, 0);
  const fail = (got: string, slip: string, face = 1): Judgement => ({
    clue: clueTo(sample, face),
    verdict: 'fail',
    case: caseOf(sides, face === 1 ? 1 : sides),
    expected: `A score from 1 to ${sides}`,
    got,
    slip,
    run: at(throws, Math.min(face, throws.length) - 1).run,
  });
  const unclear = unsure(`It is not clear how the d${sides} is thrown.`, run);
  if (!size) {
    if (used.length > 0) return unclear;
    if (throwsIn(run.steps).some((each) => each.sides === sides)) return undefined;
    const othersWork = samples.filter((each) => each.size === each.sides).length === 2;
    return othersWork && !mayBeMisread(roller, sample, samples)
      ? fail('No throw', mismatchSlip(roller.program, roller.question) ?? `The d${sides} cannot be chosen.`)
      : unclear;
  }
  if (size > largestDie) return unclear;

  const isFace = (score: number) => Number.isInteger(score) && score >= 1 && score <= sides;
  const stray = scores.findIndex((shown) => shown.length > 0 && !shown.some(isFace));
  const missing = range(sides, 1).find((face) => !scores.flat().includes(face));
  const isRead = scores.every(({ length }) => length > 0);
  const pass: Judgement = {
    verdict: 'pass',
    got: 'Every face of each die came up.',
    run,
  };
  if (size === sides && !isRead) return undefined;
  if (size === sides && stray < 0 && !missing) {
    const other = namedScoresIn(throws.map(({ text }) => text)).find((score) => !isFace(score));
    return other === undefined
      ? pass
      : unsure(`The d${sides} is thrown rightly, but ${other} is called its score.`, run);
  }
  const isEven = range(sides, 1).every(
    (face) => scores.filter((shown) => shown.includes(face)).length === size / sides,
  );
  if (isEven && stray < 0) return pass;
  if (size !== sides) {
    const mayBeFair = size % sides === 0 && (!isRead || (stray < 0 && !missing));
    if (!throwsIn(run.steps).every(isExact) || mayBeFair || mayBeMisread(roller, sample, samples))
      return unclear;
  }
  if (size !== sides && sizes.includes(size))
    return fail(`A throw of a d${size}`, `Choosing the d${sides} throws a d${size}.`, size);
  if (isRead && stray >= 0) {
    const score = scores[stray]?.[0];
    return fail(`A score of ${score}`, `The d${sides} can score ${score}.`, stray + 1);
  }
  return isRead && missing
    ? fail(`No throw scores ${missing}`, `The d${sides} can never score ${missing}.`, missing)
    : fail(`One of ${size} numbers`, `The d${sides} is thrown as a die of ${size} sides.`, size);
}

export function judgeScoreShown(program: Program, sample: Sample): Judgement | undefined {
  const { sides, size, used, throws, scores, isCutOff } = sample;
  if (isCutOff) return undefined;
  const { run } = at(throws, 0);
  if (size && size <= largestDie) {
    return scores.every(({ length }) => length > 0)
      ? { verdict: 'pass', got: 'Each score was shown.', run }
      : unsure('The score is not shown as a number.', run);
  }
  if (used.length > 0 || !throwsIn(run.steps).some((each) => each.sides === sides)) return undefined;
  if (run.ending.type === 'stopped' && wasCutShort(run.steps)) return unsure('No score was seen.', run);
  return {
    verdict: 'fail',
    case: caseOf(sides, 1),
    got: 'The same output for every score',
    clue: firstOf(slipIn('step', 'output'), reporterOf(1)),
    slip: `The d${sides} is thrown, but its score is not what is shown.${localChangeSlip(program, /score|roll|result|throw/)}${program.code.explainOutput(textOf(run.steps))}`,
    run,
  };
}

/** A program that was still asking something other than the die may have been about to show the score. */
function wasCutShort(steps: Throw['run']['steps']): boolean {
  const last = steps.at(-1);
  return (
    last?.type !== 'asked' ||
    (last.question.kind !== 'choice' && last.question.kind !== 'menu' && last.visit === 0)
  );
}

export function judgeDieShown(sample: Sample, samples: readonly Sample[]): Judgement | undefined {
  // The score 3 is used because every die has it, and it cannot be mistaken for a die's size.
  const { sides, throws } = sample;
  const [shown, other] = [throws[2], throws[1]];
  const rest = samples
    .filter((each) => each !== sample && !each.isCutOff)
    .flatMap((each) => each.throws[2] ?? []);
  if (!shown || !other || rest.length === 0 || sample.isCutOff) return undefined;
  const fail = (got: string, slip: string): Judgement => ({
    verdict: 'fail',
    case: caseOf(sides, 3),
    expected: `${sides} sided dice thrown, score 3, in any words`,
    clue: firstOf(slipIn('output'), fixedMentionOf(sizes.filter((each) => each !== sides)), reporterOf(3)),
    got,
    slip,
    run: shown.run,
  });
  const named = diceNamed(shown.text, other.text);
  // A wrong die that is named truthfully fails the rule on dice, and should not fail this one too.
  if (sample.size !== sides && named.includes(sample.size ?? 0)) return undefined;
  if (named.length > 0 && !named.includes(sides)) {
    const isScore = named.includes(3) && diceNamed(other.text, shown.text).includes(2);
    const slip = isScore
      ? 'The score is shown where the number of sides should be.'
      : `The d${sides} is shown as a die of ${named[0]} sides.`;
    return fail(`A die of ${named[0]} sides`, slip);
  }
  const times = ({ text }: Throw) => countOf(numbersIn(text), sides);
  if (rest.some((each) => times(shown) > times(each)))
    return { verdict: 'pass', got: 'Each die was named.', run: shown.run };
  // The rule on dice has already failed a choice that leads to another die, and the same words are then no new fault.
  if (samples.some((each) => each !== sample && each.size === sample.size)) return undefined;
  return rest.some(({ text }) => text === shown.text)
    ? fail('The same words as for another die', 'The result does not say which die was thrown.')
    : unsure('The die is not shown by its number of sides.', shown.run);
}
