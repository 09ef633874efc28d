import { slipIn } from '../../runs/evidence/tests.ts';
import { uncalledSlip } from '../../runs/idle-runs.ts';
import type { Program } from '../../runs/program.ts';
import { askedIn, type Run, stepsAfter, throwsIn } from '../../runs/prompts/steps.ts';
import { numbersIn } from '../../runs/reading.ts';
import { fail } from '../../runs/result.ts';
import { mentionsAttributes } from '../ocr/character-fields.ts';
import { offersEveryDie, sizes } from '../ocr/die-size.ts';
import { judgeDraft, judgeNoDice } from '../ocr/unfinished.ts';
import { choicesIn, type RollerSetup, throwOnce } from './choosing.ts';

// Judges a program in which the marker could not both choose a die and have it thrown.

const clue = slipIn('step', 'test');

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

export function judgeUnasked(program: Program, run: Run) {
  const unasked = uncalledSlip(program, 'asks') ?? 'The user is never asked which die to throw.';
  // Other work in the same file may ask and throw, while the function that offers the dice is never called.
  const slip = uncalledSlip(program, 'asks', offersEveryDie) ?? (givesNoChoice(program, run) && unasked);
  const dice = slip ? fail('No choice of die', slip, run, { clue }) : undefined;
  return judgeDraft(program, run, 'It never asked which die to throw.', dice);
}

/** Whether the program plainly wants 4, 6 or 12, and answers each of them with a complaint. */
function refusesEveryDie(roller: RollerSetup): boolean {
  const { program, question } = roller;
  const literals = program.code.literalsNear(question.place);
  const wantsFigures = question.wantsNumber || sizes.every((sides) => literals.includes(String(sides)));
  if (!wantsFigures || !offersEveryDie(question.screen) || question.options.length > 0) return false;
  return sizes.every((sides) => {
    const { run, text } = throwOnce(roller, String(sides));
    const later = askedIn(stepsAfter(run.steps, choicesIn(run.steps)[0]));
    return (
      later.length > 0 &&
      later.every(
        ({ question: { kind }, isGuess }) => kind === 'choice' || (kind === 'yes or no' && !isGuess),
      ) &&
      throwsIn(run.steps).length === 0 &&
      numbersIn(text).every((number) => sizes.includes(number)) &&
      /wrong|invalid|not |error|sorry|try again|only|must/i.test(text.replace(question.screen, ''))
    );
  });
}

export function judgeUnthrown(roller: RollerSetup, run: Run) {
  const slip = 'It refuses 4, 6 and 12 alike. Look at the test that checks the reply.';
  const refusal = refusesEveryDie(roller) ? fail('No throw', slip, run, { clue }) : undefined;
  return judgeDraft(roller.program, run, 'It threw no die.', judgeNoDice(roller.program, run) ?? refusal);
}
