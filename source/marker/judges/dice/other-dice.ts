import { worstOf } from '../../../../machines/classroom/result.ts';
import { isBroken } from '../../runs/broken-runs.ts';
import { firstOf } from '../../runs/evidence/lines.ts';
import { checkerOf, slipIn } from '../../runs/evidence/tests.ts';
import { atLine } from '../../runs/program.ts';
import { askedIn, type Run, stepsAfter, timesThrown } from '../../runs/prompts/steps.ts';
import { mentions, numbersIn } from '../../runs/reading.ts';
import { fail, type Judgement, pass, unsure } from '../../runs/result.ts';
import { sizes } from '../ocr/die-size.ts';
import { choicesIn, diceUsed, labelFor, type RollerSetup, throwOnce } from './choosing.ts';
import type { Sample } from './faces.ts';
import { throwMany } from './repeats.ts';
import { diceNamed } from './scores.ts';

/** The d2 catches a program that looks for the reply in a text, since 2 is a part of "4, 6, 12". */
const otherDice = [8, 5, 20, 10, 3, 2];

const accepted = (sides: number, run: Run, fault: string) =>
  fail(`It throws a die with ${sides} sides`, `A die with ${sides} sides is ${fault}.`, run, {
    case: `You ask for a die with ${sides} sides`,
    expected: 'It refuses, and does not throw that die',
    clue: firstOf(slipIn('test'), checkerOf(sides, sizes)),
  });

/** A program that asks again in other words may not check the second reply. */
function judgeSecondTry(roller: RollerSetup, sides: number): Judgement | undefined {
  const firstTry = throwOnce(roller, roller.spell(sides)).run.steps;
  const last = askedIn(firstTry).at(-1)?.question;
  if (last?.kind !== 'choice' || last.key === roller.question.key) return undefined;
  const run = throwMany(roller, [sides, sides], false);
  const secondTry = stepsAfter(run.steps, choicesIn(run.steps)[1]);
  // A program may throw any die and check before it shows the score, so the first try must have thrown none.
  return timesThrown(secondTry, sides) > 0 && timesThrown(firstTry, sides) === 0
    ? accepted(sides, run, 'refused once, but accepted the second time. Check it in a loop')
    : undefined;
}

/** A throw that follows another question, or the label of a menu's option, may have been asked for. */
function throwsUnasked({ question }: RollerSetup, { steps }: Run): boolean {
  const [choice] = choicesIn(steps);
  const next = stepsAfter(steps, choice).find(({ type }) => type !== 'printed');
  return next?.type === 'drawn' && !question.options.some(({ label }) => label === choice?.reply);
}

function judgeOtherDie(
  roller: RollerSetup,
  sides: number,
  reply: string,
  samples: readonly Sample[],
  mustRefuse: boolean,
) {
  const lowest = throwOnce(roller, reply);
  const { run } = lowest;
  const doubt = (words: string) => unsure(`When you ask for a die with ${sides} sides, it ${words}.`, run);
  if (run.ending.type === 'crash')
    return doubt(`crashes${atLine(roller.program, run.ending)} (${run.ending.error})`);
  if (isBroken(run)) return doubt('has to be stopped');
  const used = diceUsed(roller, reply);
  const highest = throwOnce(roller, reply, used[0] ? { size: used[0], face: used[0] } : undefined);
  if (
    used.some((size) => Math.abs(size - sides) <= 1 && !sizes.includes(size)) ||
    (used.length > 0 && diceNamed(lowest.text, highest.text).includes(sides) && sides > 4)
  )
    return accepted(sides, run, 'accepted, but only 4, 6 and 12 should be');
  if (used.some((size) => !samples.some((sample) => sample.size === size)))
    return doubt(`throws one with ${used[0]}`);
  const refused = pass(`A die with ${sides} sides was not thrown.`, run);
  if (used.length === 0 || !throwsUnasked(roller, run)) return refused;
  // The task allows one of its three dice in place of another. The Workshop's brief does not.
  const standIn = doubt(`throws the d${used[0]}`);
  if (mustRefuse)
    return { ...accepted(sides, run, `not refused: the d${used[0]} is thrown instead`), got: standIn.got };
  // If a test in the code is faulty, the pupil probably meant to refuse the die.
  return roller.program.code.slips().some(({ kind }) => kind === 'test') ? standIn : refused;
}

export function judgeOtherDice(
  roller: RollerSetup,
  samples: readonly Sample[],
  mustRefuse: boolean,
): Judgement | undefined {
  const { question, spell } = roller;
  // In a menu, a small number is the label of some other option, unless the dice are chosen by their sizes.
  const isBySize = sizes.every((sides) => mentions(spell(sides), sides));
  const labels = isBySize ? [] : [...question.options.map(({ label }) => label), ...sizes.map(spell)];
  const offered = numbersIn(question.screen).filter((each) => Number.isInteger(each) && each > 1);
  const others = [...new Set([...otherDice, ...offered.slice(-12)])].filter(
    (sides) => !sizes.includes(sides),
  );
  const judgements = others.flatMap((sides) =>
    [labelFor(question, sides), labels.includes(spell(sides)) ? undefined : spell(sides)].map((reply) =>
      reply ? judgeOtherDie(roller, sides, reply, samples, mustRefuse) : undefined,
    ),
  );
  return worstOf([...judgements, judgeSecondTry(roller, 8)]);
}
