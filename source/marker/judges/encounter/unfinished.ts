import { countOf } from '../../../../machines/lists.ts';
import { attributes } from '../../../../machines/roster/character.ts';
import { isBroken, judgeRuns, judgeUnfinished } from '../../runs/broken-runs.ts';
import type { Program } from '../../runs/program.ts';
import { askedIn, fieldsIn, type Run, throwsIn } from '../../runs/prompts/steps.ts';
import type { Judgement } from '../../runs/result.ts';
import { attributeWords, mentionsAttributes, mentionsFighting } from '../ocr/character-fields.ts';
import type { EncounterJudgements } from './judgements.ts';
import { attributeQuestions, attributesGiven } from './playing.ts';

/** Fails each attribute that a fight goes ahead without, unless it may have come from dice, a file or another prompt. */
function judgeUnasked({ code }: Program, run: Run): EncounterJudgements | undefined {
  const throws = throwsIn(run.steps);
  const isFight = throws.length >= 2 && throws.every(({ sides }) => sides === 6);
  const isAttempt = attributesGiven(run.steps) > 0 || (mentionsAttributes(code) && mentionsFighting(code));
  const isUnderstood = askedIn(run.steps).every(
    ({ question, isGuess, reply }) =>
      (reply !== undefined || question.kind === 'pause') && (!isGuess || question.kind === 'yes or no'),
  );
  if (!isFight || !isAttempt || !isUnderstood || isBroken(run)) return undefined;
  const mayLookElsewhere = code.has('writes files') || code.has('reads arguments');
  const given = fieldsIn(attributeQuestions(run.steps));
  const missing = attributes.flatMap((attribute): [string, Judgement][] => {
    const count = countOf(given, attribute);
    const mayBeFound = (mayLookElsewhere || throws.length > 2) && attributeWords[attribute].test(code.words);
    if (count >= 2 || mayBeFound) return [];
    const judgement: Judgement = {
      verdict: 'fail',
      expected: `The ${attribute} of each character is typed in`,
      got: `${count} of the 2 values`,
      slip: `It never takes the ${attribute} of ${count === 0 ? 'either character' : 'one of the characters'} from the user.`,
      run,
    };
    return [[attribute, judgement]];
  });
  return missing.length > 0 ? Object.fromEntries(missing) : undefined;
}

/** Judges a program in which no round could be played. */
export function judgeWithoutRound(program: Program, run: Run): EncounterJudgements {
  const isTyped = attributesGiven(run.steps) === 4;
  const throws = throwsIn(run.steps);
  if (isTyped && run.ending.type === 'finished' && throws.length === 1 && throws[0]?.sides === 6) {
    const slip = 'Only one die is thrown, but each character needs a throw.';
    return {
      runs: judgeRuns(program, [run]),
      dice: { verdict: 'fail', got: 'One throw', slip, run },
    };
  }
  const missing = isTyped
    ? 'It did not throw two dice.'
    : 'It did not ask for the strength and skill of two characters.';
  return judgeUnasked(program, run) ?? { runs: judgeUnfinished(program, run, missing) };
}
