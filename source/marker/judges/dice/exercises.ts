import { judgeRuns } from '../../runs/broken-runs.ts';
import type { MarkScheme } from '../../runs/mark.ts';
import type { Program } from '../../runs/program.ts';
import { yesOrNo } from '../../runs/prompts/questions.ts';
import { wordFor } from '../../runs/prompts/replies.ts';
import { askedIn, type Run, type Step, throwsIn } from '../../runs/prompts/steps.ts';
import { replay } from '../../runs/recording.ts';
import { fail, type Judgement, type Judgements } from '../../runs/result.ts';
import { withFirstSteps } from '../ocr/unfinished.ts';
import { choicesIn, offersWayOut } from './choosing.ts';
import { diceScheme, judgeDice } from './judge.ts';

// The task leaves the order of its questions open. The Workshop's brief fixes it: a die, a throw, and then y or n.
// It also says that any other die is refused.

const firstSteps = {
  rule: 'dice',
  questions: 1,
  asking: {
    expected: 'A question that asks for 4, 6 or 12 sides',
    slip: 'It does not ask which die to throw yet. Start with that question.',
  },
  throwing: {
    expected: 'A throw of the chosen die',
    slip: 'No die is thrown yet. Next, pick a random number for the score.',
  },
};

function eventOf(step: Step): string[] {
  if (step.type !== 'asked') return step.type === 'drawn' ? ['throw'] : [];
  const { kind, words } = step.question;
  return [words.includes('again') && yesOrNo.test(words) ? 'offer' : kind];
}
const orderOf = ({ steps }: Run) => steps.flatMap(eventOf).join(' ');

/** Repeats a run as far as its first offer of another throw, says no, and fails it if a die is then asked for. */
function judgeNo(program: Program, { steps }: Run): Judgement | undefined {
  const offer = askedIn(steps).find((step) => eventOf(step).includes('offer'));
  const [choice] = choicesIn(steps);
  if (!offer || !choice || offersWayOut(choice.question)) return undefined;
  // A program whose prompt offers a capital N may insist on one.
  const reply = offer.question.screen.includes('y/n') ? 'n' : wordFor(program, offer.question, false);
  const run = replay(program, { steps: [...steps.slice(0, steps.indexOf(offer)), { ...offer, reply }] });
  const expected = `After ${reply}, the program ends`;
  return orderOf(run).endsWith('offer choice') && askedIn(run.steps).at(-1)?.text !== offer.text
    ? fail('It asks for another die', `Saying ${reply} does not end it.`, run, { expected })
    : undefined;
}

function judgeOrder(run: Run): Judgement | undefined {
  const slip = 'The user must choose another die even if they want to stop.';
  const expected = 'After a throw, it asks whether to throw again';
  return orderOf(run).includes('throw choice offer')
    ? fail('It asks for the next die first', slip, run, { expected })
    : undefined;
}

function withBriefedOrder(program: Program, judgements: Judgements): Judgements {
  const { runs, repeats } = judgements;
  const run = runs?.verdict === 'unsure' && runs.run?.ending.type === 'stopped' ? runs.run : undefined;
  const isUnused = run && throwsIn(run.steps).length === 0 && choicesIn(run.steps)[0]?.reply === '6';
  if (isUnused && orderOf(run).includes('choice choice')) {
    const slip = 'The first choice is not used. Is the die refused, or asked for in two places?';
    const dice = fail('It asks for a die again, with no throw', slip, run, {
      expected: firstSteps.throwing.expected,
    });
    return { runs: judgeRuns(program, [run]), dice };
  }
  if (!repeats?.run || repeats.verdict === 'fail') return judgements;
  return { ...judgements, repeats: judgeNo(program, repeats.run) ?? judgeOrder(repeats.run) ?? repeats };
}

export const diceExerciseScheme: MarkScheme = {
  ...diceScheme,
  rules: { ...diceScheme.rules, repeats: 'The user can choose a die and throw again, until they say n' },
  judge: (program) =>
    withFirstSteps(program, withBriefedOrder(program, judgeDice(program, true)), firstSteps),
};
