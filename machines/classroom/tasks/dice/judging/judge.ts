import { isBroken, judgeRuns, judgeUnfinished } from '../../../marking/broken-runs.ts';
import type { Program } from '../../../marking/program.ts';
import { askedIn, type Run, throwsIn } from '../../../marking/prompts/steps.ts';
import { type Judgement, unsure, worstOf } from '../../../marking/result.ts';
import { transcriptOf } from '../../../marking/transcript.ts';
import type { DiceJudgements } from '../rules.ts';
import { offersEveryDie, sizes } from '../values.ts';
import { diceUsed, labelFor, learnRoller, type RollerSetup, throwOnce } from './choosing.ts';
import { diceNamed, judgeDieShown, judgeFaces, judgeScoreShown, type Sample, sampleDie } from './faces.ts';
import { judgeRepeats } from './repeats.ts';

const otherDice = [8, 5, 20];

function judgeOtherDie(roller: RollerSetup, sides: number, samples: readonly Sample[]): Judgement {
  const reply = labelFor(roller.question, sides) ?? roller.spell(sides);
  const lowest = throwOnce(roller, reply);
  const { ending } = lowest.run;
  const transcript = transcriptOf(lowest.run);
  if (ending.type === 'crash')
    return unsure(`Asked for a d${sides}, it crashes at line ${ending.line} (${ending.error}).`, transcript);
  if (isBroken(lowest.run)) return unsure(`Asked for a d${sides}, it had to be stopped.`, transcript);
  const used = diceUsed(roller, reply);
  const highest = throwOnce(roller, reply, used[0] ? { size: used[0], face: used[0] } : undefined);
  if (
    used.some((size) => Math.abs(size - sides) <= 1 && !sizes.includes(size)) ||
    diceNamed(lowest, highest).includes(sides)
  ) {
    return {
      verdict: 'fail',
      case: `A d${sides} is asked for`,
      expected: 'A refusal',
      got: `A throw of a d${sides}`,
      slip: `A d${sides} is accepted: the number of sides is not checked.`,
      transcript,
    };
  }
  return used.length > 0 && samples.some(({ throws }) => throws[0]?.text === lowest.text)
    ? unsure(`Asked for a d${sides}, it throws a d${used[0]} and does not say why.`, transcript)
    : { verdict: 'pass', got: `A d${sides} was not thrown.`, transcript };
}

/** A program that never asks for a die fails only if its code has no sign of the three. */
function judgeUnasked(program: Program, run: Run): DiceJudgements {
  const thrown = new Set(throwsIn(run.steps).map(({ sides }) => sides));
  const code = program.code.text;
  const isPlain = askedIn(run.steps).every(({ question }) => ['pause', 'yes or no'].includes(question.kind));
  if (
    isBroken(run) ||
    thrown.size !== 1 ||
    !isPlain ||
    offersEveryDie(code) ||
    program.code.has('reads arguments') ||
    /strength/i.test(code)
  )
    return { runs: judgeUnfinished(program, run, 'It never asked which die to throw.') };
  return {
    runs: judgeRuns(program, [run]),
    dice: {
      verdict: 'fail',
      got: `Always a d${[...thrown][0]}`,
      slip: 'The user is never asked which die to throw.',
      transcript: transcriptOf(run),
    },
  };
}

export function judgeDice(program: Program): DiceJudgements {
  const roller = learnRoller(program);
  if ('steps' in roller) return judgeUnasked(program, roller);
  const first = throwOnce(roller, roller.spell(6)).run;
  if (first.ending.type === 'limit') return { runs: judgeRuns(program, [first]) };

  const samples = sizes.map((sides) => sampleDie(roller, sides));
  const runs = samples.flatMap(({ throws }) => throws.map(({ run }) => run));
  if (runs.some(isBroken)) return { runs: judgeRuns(program, runs) };
  if (runs.every(({ steps }) => throwsIn(steps).length === 0))
    return { runs: judgeUnfinished(program, first, 'It threw no die.') };

  const dice = worstOf(samples.map((sample) => judgeFaces(roller, sample, samples)));
  const scoreShown = worstOf(samples.map(judgeScoreShown));
  if (samples.some(({ size }) => !size))
    return { runs: judgeRuns(program, runs), dice, 'score shown': scoreShown };
  const repeats = judgeRepeats(roller, samples);
  return {
    runs: judgeRuns(program, [...runs, ...repeats.runs]),
    dice,
    'score shown': scoreShown,
    'die shown':
      dice?.verdict === 'unsure'
        ? undefined
        : worstOf(samples.map((sample) => judgeDieShown(sample, samples))),
    repeats: repeats.judgement,
    'other dice': worstOf(otherDice.map((sides) => judgeOtherDie(roller, sides, samples))),
  };
}
