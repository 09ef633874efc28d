import { withSlip } from './evidence/evidence.ts';
import type { MarkScheme } from './mark.ts';
import { atLine, type Program, type Runnable } from './program.ts';
import { askedIn, stepsAfter, throwsIn } from './prompts/steps.ts';
import { withoutEscapes } from './reading.ts';
import { type Judgement, type Judgements, mapJudgements } from './result.ts';

/** Says why the program may behave in another way on its author's own computer, if it may. */
export function doubtAbout(program: Runnable, subject = 'It'): string | undefined {
  const found = program.imitation?.();
  return (
    found &&
    `${subject} uses ${found.message}${atLine(program, found)}, which the marker can only imitate, so the result may differ on another computer.`
  );
}

/** Judges a program. No fail stands if the marker may have caused it, by its imitation or by a guessed reply. */
export function judgeWithDoubt({ judge, doubt: schemesDoubt }: MarkScheme, program: Program): Judgements {
  let withOtherGuesses: Judgements[] | undefined;
  function doubtAboutGuess(rule: string, { run }: Judgement): string | undefined {
    // A crash has its own test of the replies, and a run with no throw fails only on what its code shows.
    if (!run || run.ending.type === 'crash' || throwsIn(run.steps).length === 0) return undefined;
    const guess = askedIn(run.steps).findLast(
      ({ isGuess, question }) => isGuess && question.kind === 'unknown',
    );
    if (!guess) return undefined;
    withOtherGuesses ??= ['0', '1', 'y'].map((each) => judge({ ...program, guess: each }));
    const wasRefused = guess.reply === undefined && guess.visit > 1;
    const isLast = stepsAfter(run.steps, guess).every(({ type }) => type === 'printed');
    const endsRun = isLast && (run.ending.type === 'finished' || wasRefused);
    if (!endsRun && withOtherGuesses.every((other) => other[rule]?.verdict === 'fail')) return undefined;
    const prompt = withoutEscapes(guess.text.trim() || guess.question.words);
    return `The marker had to guess what to type at "${prompt}", which may have changed the result.`;
  }

  const judgements = judge(program);
  const fails = Object.values(judgements).some((each) => each?.verdict === 'fail');
  const imitated = fails ? (doubtAbout(program) ?? schemesDoubt) : undefined;
  return mapJudgements(judgements, (each, rule) => {
    const doubt = each.verdict === 'fail' && (imitated ?? doubtAboutGuess(rule, each));
    if (!doubt && each.verdict !== 'unsure') return each;
    const reason = doubt ? `${doubt} Here: ${each.slip || each.got}` : (each.got ?? '');
    // A slip in the code may be why a run made no sense, so the pupil is told of it.
    return { ...each, verdict: 'unsure', got: withSlip(reason, program.code.slips()[0]), slip: '' };
  });
}
