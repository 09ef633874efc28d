import { judgeRuns } from '../../runs/broken-runs.ts';
import type { Program } from '../../runs/program.ts';
import { yesOrNo } from '../../runs/prompts/questions.ts';
import { askedIn, type Run, type Step } from '../../runs/prompts/steps.ts';
import { replay } from '../../runs/recording.ts';
import type { Judgement, Judgements } from '../../runs/result.ts';

// The task leaves the order of its questions open. The Workshop's briefs fix it: a die, a throw, and then y or n.

type Test = (step: Step) => boolean;

const isThrow: Test = ({ type }) => type === 'drawn';
const asksForDie: Test = (step) => step.type === 'asked' && step.question.kind === 'choice';
const offersAnother: Test = (step) =>
  step.type === 'asked' && /again/.test(step.question.words) && yesOrNo.test(step.question.words);
const answered =
  (test: Test, reply: RegExp): Test =>
  (step) =>
    test(step) && step.type === 'asked' && reply.test(step.reply ?? '');

/** Whether such steps come one after another, with only printing between them. */
function hasInTurn({ steps }: Run, ...tests: readonly Test[]): boolean {
  const events = steps.filter(({ type }) => type !== 'printed');
  return events.some((_, start) =>
    tests.every((test, nth) => {
      const step = events[start + nth];
      return step !== undefined && test(step);
    }),
  );
}

const fail = (run: Run, expected: string, got: string, slip: string): Judgement => ({
  verdict: 'fail',
  expected,
  got,
  slip,
  run,
});

/** Repeats a run as far as its first offer of another throw, and says n. It gives a run only if a die is then asked for. */
function goOnAfterNo(program: Program, { steps, given }: Run): Run | undefined {
  const offer = steps.find(offersAnother);
  const choice = askedIn(steps).find(asksForDie);
  // A program whose prompt offers a capital N may insist on one.
  if (offer?.type !== 'asked' || !choice || !/\by ?\/ ?n\b/.test(offer.question.screen)) return undefined;
  const before = [...steps.slice(0, steps.indexOf(offer)), { ...offer, reply: 'n' }];
  const run = replay(program, { steps: before, given });
  const next = askedIn(run.steps)[askedIn(before).length];
  // One helper may ask every question, in the same words.
  const isChoice = next?.text === choice.text && /[a-z]/i.test(choice.text) && choice.text !== offer.text;
  const hasWayOut = /quit|exit|stop|\bend\b|finish/i.test(choice.question.screen);
  return isChoice && !hasWayOut ? run : undefined;
}

function judgeOrder(program: Program, { verdict, run }: Judgement): Judgement | undefined {
  if (verdict === 'fail' || !run) return undefined;
  const isUnstopped = verdict === 'unsure' && hasInTurn(run, answered(offersAnother, /^n$/i), asksForDie);
  const goesOn = isUnstopped ? run : goOnAfterNo(program, run);
  if (goesOn)
    return fail(goesOn, 'After n, the program ends', 'It asks for another die', 'Saying n does not end it.');
  if (!hasInTurn(run, isThrow, asksForDie, offersAnother)) return undefined;
  return fail(
    run,
    'After a throw, it asks whether to throw again',
    'It asks for the next die first',
    'The user must choose another die even if they want to stop.',
  );
}

export function withBriefedOrder(program: Program, judgements: Judgements): Judgements {
  const { runs, repeats } = judgements;
  const run = runs?.verdict === 'unsure' ? runs.run : undefined;
  if (
    run?.ending.type === 'stopped' &&
    !run.steps.some(isThrow) &&
    hasInTurn(run, answered(asksForDie, /^(?:4|6|12)$/), asksForDie)
  ) {
    const slip = 'The first choice is not used. Is the die refused, or asked for in two places?';
    const dice = fail(run, 'A throw of the chosen die', 'It asks for a die again, with no throw', slip);
    return { runs: judgeRuns(program, [run]), dice };
  }
  const fault = repeats && judgeOrder(program, repeats);
  return fault ? { ...judgements, repeats: fault } : judgements;
}
