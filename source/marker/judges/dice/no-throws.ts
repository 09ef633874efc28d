import { isBroken, judgeRuns, judgeUnfinished } from '../../runs/broken-runs.ts';
import { slipIn } from '../../runs/evidence/tests.ts';
import { judgeIdle, uncalledSlip } from '../../runs/idle-runs.ts';
import type { Program } from '../../runs/program.ts';
import { askedIn, type Run, throwsIn } from '../../runs/prompts/steps.ts';
import { numbersIn } from '../../runs/reading.ts';
import type { Judgement } from '../../runs/result.ts';
import { mentionsAttributes } from '../ocr/character-fields.ts';
import { offersEveryDie, sizes } from '../ocr/die-size.ts';
import { type RollerSetup, throwOnce } from './choosing.ts';
import type { DiceJudgements } from './judgements.ts';

// Judges a program in which the marker could not both choose a die and have it thrown.

const fail = (run: Run, got: string, slip: string): Judgement => ({
  verdict: 'fail',
  clue: slipIn('step', 'test'),
  got,
  slip,
  run,
});

function decided(program: Program, run: Run, dice: Judgement | undefined, missing: string): DiceJudgements {
  return dice && !isBroken(run)
    ? { runs: judgeRuns(program, [run]), dice }
    : { runs: judgeUnfinished(program, run, missing) };
}

/** Whether the user certainly has no say in which die is thrown. */
function givesNoChoice({ code }: Program, { steps, ending }: Run): boolean {
  const thrown = new Set(throwsIn(steps).map(({ sides }) => sides));
  if (thrown.size === 0 || code.has('reads arguments') || mentionsAttributes(code)) return false;
  const questions = askedIn(steps).map(({ question }) => question);
  const isDeaf = questions.every(({ place }) => place && code.readInput([place]).isIgnored);
  if (isDeaf && (ending.type === 'finished' || !code.has('asks'))) return true;
  const isPlain = questions.every(({ kind }) => kind === 'pause' || kind === 'yes or no');
  return isPlain && thrown.size === 1 && !offersEveryDie(code.words);
}

export function judgeUnasked(program: Program, run: Run): DiceJudgements {
  // Other work in the same file may ask and throw, while the function that offers the dice is never called.
  const uncalled = uncalledSlip(program, 'asks', offersEveryDie);
  const dice =
    uncalled || givesNoChoice(program, run)
      ? fail(
          run,
          'No choice of die',
          uncalled ?? uncalledSlip(program, 'asks') ?? 'The user is never asked which die to throw.',
        )
      : judgeIdle(program, run);
  return decided(program, run, dice, 'It never asked which die to throw.');
}

/** Whether the program plainly wants 4, 6 or 12, and answers each of them with a complaint. */
function refusesEveryDie(roller: RollerSetup): boolean {
  const { program, question } = roller;
  const literals = program.code.literalsNear(question.place);
  const wantsFigures = question.wantsNumber || sizes.every((sides) => literals.includes(String(sides)));
  return (
    wantsFigures &&
    offersEveryDie(question.screen) &&
    question.options.length === 0 &&
    sizes.every((sides) => {
      const { run, text } = throwOnce(roller, String(sides));
      const later = askedIn(run.steps).slice(
        askedIn(run.steps).findIndex((step) => step.question.key === question.key),
      );
      return (
        later.length >= 2 &&
        later.every(
          ({ question: { kind }, isGuess }) => kind === 'choice' || (kind === 'yes or no' && !isGuess),
        ) &&
        throwsIn(run.steps).length === 0 &&
        numbersIn(text).every((number) => sizes.includes(number)) &&
        /wrong|invalid|not |error|sorry|try again|only|must/i.test(text.replace(question.screen, ''))
      );
    })
  );
}

export function judgeUnthrown(roller: RollerSetup, run: Run): DiceJudgements {
  const { program } = roller;
  const slip = !program.code.has('uses chance')
    ? 'No random number is used, so no die is really thrown.'
    : refusesEveryDie(roller) && 'It refuses 4, 6 and 12 alike. Look at the test that checks the reply.';
  const dice = judgeIdle(program, run) ?? (slip ? fail(run, 'No throw', slip) : undefined);
  return decided(program, run, dice, 'It threw no die.');
}
