import { worstOf } from '../../../../machines/classroom/result.ts';
import { isBroken } from '../../runs/broken-runs.ts';
import { firstOf } from '../../runs/evidence/lines.ts';
import { checkerOf, slipIn } from '../../runs/evidence/tests.ts';
import { atLine } from '../../runs/program.ts';
import { converse } from '../../runs/prompts/conversation.ts';
import { askedIn, type Run, stepsAfter, throwsIn } from '../../runs/prompts/steps.ts';
import { type Judgement, unsure } from '../../runs/result.ts';
import { sizes } from '../ocr/die-size.ts';
import { choicesIn, diceUsed, kindIn, labelFor, type RollerSetup, throwOnce, topic } from './choosing.ts';
import type { Sample } from './faces.ts';
import { diceNamed } from './scores.ts';

/** The d2 catches a program that looks for the reply in a text, since 2 is a part of "4, 6, 12". */
const otherDice = [8, 5, 20, 10, 3, 2];

const accepted = (sides: number, run: Run, slip: string): Judgement => ({
  verdict: 'fail',
  case: `A d${sides} is asked for`,
  expected: 'A refusal',
  clue: firstOf(slipIn('test'), checkerOf(sides, sizes)),
  got: `A throw of a d${sides}`,
  slip,
  run,
});

/** A program that asks again in other words may not check the second reply. */
function judgeSecondTry(roller: RollerSetup, sides: number): Judgement | undefined {
  const reply = roller.spell(sides);
  const last = askedIn(throwOnce(roller, reply).run.steps).at(-1)?.question;
  if (last?.kind !== 'choice' || last.key === roller.question.key) return undefined;
  const run = converse(roller.program, roller.plan, {
    topic,
    wantsMore: () => true,
    choice: (steps) => (choicesIn(steps).length < 2 ? reply : undefined),
    kindOf: (question) => kindIn(roller, question),
    face: () => 1,
  });
  const isThrown = (steps: Run['steps']) => throwsIn(steps).some((each) => each.sides === sides);
  // A program may throw any die and check before it shows the score, so the first try must have thrown none.
  return isThrown(stepsAfter(run.steps, choicesIn(run.steps)[1])) &&
    !isThrown(throwOnce(roller, reply).run.steps)
    ? accepted(sides, run, `A d${sides} is refused once, but accepted the second time. Check it in a loop.`)
    : undefined;
}

function judgeOtherDie(roller: RollerSetup, sides: number, samples: readonly Sample[]): Judgement {
  const reply = labelFor(roller.question, sides) ?? roller.spell(sides);
  const lowest = throwOnce(roller, reply);
  const { ending } = lowest.run;
  if (ending.type === 'crash')
    return unsure(
      `Asked for a d${sides}, it crashes${atLine(roller.program, ending)} (${ending.error}).`,
      lowest.run,
    );
  if (isBroken(lowest.run)) return unsure(`Asked for a d${sides}, it had to be stopped.`, lowest.run);
  const used = diceUsed(roller, reply);
  const highest = throwOnce(roller, reply, used[0] ? { size: used[0], face: used[0] } : undefined);
  if (
    used.some((size) => Math.abs(size - sides) <= 1 && !sizes.includes(size)) ||
    (used.length > 0 && diceNamed(lowest.text, highest.text).includes(sides) && sides > 4)
  )
    return accepted(
      sides,
      lowest.run,
      `A d${sides} is accepted, although only the d4, d6 and d12 should be.`,
    );
  return used.some((size) => !samples.some((sample) => sample.size === size))
    ? unsure(`Asked for a d${sides}, it throws a die of ${used[0]} sides.`, lowest.run)
    : { verdict: 'pass', got: `A d${sides} was not thrown.`, run: lowest.run };
}

export function judgeOtherDice(roller: RollerSetup, samples: readonly Sample[]): Judgement | undefined {
  const { question, spell } = roller;
  // In a menu, a small number is the label of some other option.
  const labels = [...question.options.map(({ label }) => label), ...sizes.map(spell)];
  const asked = otherDice.filter((sides) => labelFor(question, sides) || !labels.includes(spell(sides)));
  return worstOf([...asked.map((sides) => judgeOtherDie(roller, sides, samples)), judgeSecondTry(roller, 8)]);
}
