import { countOf } from '../../../../machines/lists.ts';
import { attributes } from '../../../../machines/roster/character.ts';
import { isBroken } from '../../runs/broken-runs.ts';
import type { Program } from '../../runs/program.ts';
import { askedIn, fieldsIn, type Run, throwsIn } from '../../runs/prompts/steps.ts';
import { fail, type Judgements } from '../../runs/result.ts';
import { attributeWords, mentionsAttributes, mentionsFighting } from '../ocr/character-fields.ts';
import { judgeDraft, judgeNoDice } from '../ocr/unfinished.ts';
import { attributeQuestions, attributesGiven } from './playing.ts';

/** Fails each attribute that a fight goes ahead without, unless it may have come from dice, a file or another prompt. */
function judgeUnasked({ code }: Program, run: Run): Judgements | undefined {
  const throws = throwsIn(run.steps);
  const isFight = throws.length >= 2 && throws.every(({ sides }) => sides === 6);
  const isUnderstood = askedIn(run.steps).every(
    ({ question, isGuess, reply }) =>
      (reply !== undefined || question.kind === 'pause') && (!isGuess || question.kind === 'yes or no'),
  );
  if (!isFight || !isUnderstood || isBroken(run)) return undefined;
  const mayLookElsewhere = code.has('writes files') || code.has('reads arguments') || throws.length > 2;
  const missing = attributes.flatMap((attribute) => {
    const count = countOf(fieldsIn(attributeQuestions(run.steps)), attribute);
    if (count >= 2 || (mayLookElsewhere && attributeWords[attribute].test(code.words))) return [];
    const slip = `It never asks for the ${attribute} of ${count === 0 ? 'either character' : 'one of the characters'}.`;
    const expected = `The ${attribute} of each character is typed in`;
    return [[attribute, fail(`${count} of the 2 values`, slip, run, { expected })]];
  });
  return missing.length > 0 ? Object.fromEntries(missing) : undefined;
}

/** Judges a program in which no round could be played. */
export function judgeWithoutRound(program: Program, run: Run): Judgements {
  const given = attributesGiven(run.steps);
  const missing =
    given === 4
      ? 'It did not throw two dice.'
      : 'It did not ask for the strength and skill of two characters.';
  const isAttempt = given > 0 || (mentionsAttributes(program.code) && mentionsFighting(program.code));
  if (!isAttempt) return judgeDraft(program, run, missing, undefined);
  const sizes = throwsIn(run.steps).map(({ sides }) => sides);
  const dice =
    given === 4 && run.ending.type === 'finished' && sizes.join() === '6'
      ? fail('One throw', 'Only one die is thrown, but each character needs a throw.', run)
      : judgeNoDice(program, run);
  return judgeUnasked(program, run) ?? judgeDraft(program, run, missing, dice);
}
