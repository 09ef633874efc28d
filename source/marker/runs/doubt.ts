import { remembered } from './cache.ts';
import { withSlip } from './evidence/evidence.ts';
import type { MarkScheme } from './mark.ts';
import { atLine, type Program, type Runnable } from './program.ts';
import { type Asked, askedIn, type Run, stepsAfter, throwsIn } from './prompts/steps.ts';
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
  const judgements = judge(program);
  const withOtherGuesses = remembered((misread?: string) =>
    ['0', '1', 'y'].map((guess) => judge({ ...program, guess, misread })),
  );

  /** Finds a prompt that was not understood, unless the rule fails whatever is typed there. */
  function guessBehind(rule: string, { steps, ending }: Run): Asked | undefined {
    const guess = askedIn(steps).findLast(({ isGuess, question }) => isGuess && question.kind === 'unknown');
    // A run with no throw fails only on what its code shows.
    if (!guess || throwsIn(steps).length === 0) return undefined;
    const wasRefused = guess.reply === undefined && guess.visit > 1;
    const isLast = stepsAfter(steps, guess).every(({ type }) => type === 'printed');
    const endsRun = isLast && (ending.type === 'finished' || wasRefused);
    return endsRun || withOtherGuesses().some((other) => other[rule]?.verdict !== 'fail') ? guess : undefined;
  }

  /** Finds a prompt that was misread. If it is treated as not understood, the rule passes and no other pass is lost. */
  function misreadBehind(rule: string, { steps }: Run): Asked | undefined {
    const passed = Object.keys(judgements).filter((each) => judgements[each]?.verdict === 'pass');
    const isBetter = (other: Judgements) =>
      [rule, ...passed].every((each) => other[each]?.verdict === 'pass');
    return askedIn(steps).find(
      ({ mayBeMisread, question }) => mayBeMisread && withOtherGuesses(question.key).some(isBetter),
    );
  }

  function doubtAboutReplies(rule: string, { run }: Judgement): string | undefined {
    // A crash has its own test of the replies.
    if (!run || run.ending.type === 'crash') return undefined;
    const asked = guessBehind(rule, run) ?? misreadBehind(rule, run);
    const prompt = asked && withoutEscapes(asked.text.trim() || asked.question.words);
    return asked && `The marker had to guess what to type at "${prompt}", which may have changed the result.`;
  }

  const fails = Object.values(judgements).some((each) => each?.verdict === 'fail');
  const imitated = fails ? (doubtAbout(program) ?? schemesDoubt) : undefined;
  return mapJudgements(judgements, (each, rule) => {
    const doubt = each.verdict === 'fail' && (imitated ?? doubtAboutReplies(rule, each));
    if (!doubt && each.verdict !== 'unsure') return each;
    const reason = doubt ? `${doubt} Here: ${each.slip || each.got}` : (each.got ?? '');
    // A slip in the code may be why a run made no sense, so the pupil is told of it.
    return { ...each, verdict: 'unsure', got: withSlip(reason, program.code.slips()[0]), slip: '' };
  });
}
