import { isBroken } from '../../runs/broken-runs.ts';
import { firstOf } from '../../runs/evidence/lines.ts';
import { idleLine, inLastRound, lastTest, slipIn } from '../../runs/evidence/tests.ts';
import { judgeSeed, mismatchSlip } from '../../runs/idle-runs.ts';
import { converse, type Plan } from '../../runs/prompts/conversation.ts';
import { anotherGo, asksForNumbers, leaving, yesOrNo } from '../../runs/prompts/questions.ts';
import { findPlan } from '../../runs/prompts/search.ts';
import {
  askedFor,
  askedIn,
  hasGuess,
  type Run,
  stepsAfter,
  textOf,
  throwsIn,
  timesThrown,
} from '../../runs/prompts/steps.ts';
import { fail, type Judgement, pass, unsure } from '../../runs/result.ts';
import { choicesIn, kindIn, offersWayOut, type RollerSetup, topic } from './choosing.ts';
import type { Sample } from './faces.ts';
import { failedRun, judgeEachThrow, judgeThrowCount, wanted } from './later-throws.ts';

/** The reply to "How many throws?", which a program may limit to ten. */
const count = 6;

const choicesWanted = ({ steps }: Run) => (askedFor(steps, 'count').length > 0 ? count : wanted.length);

/** Each die counts down from `below` under its highest face, so a score differs from a total and from a best so far. */
export function throwMany(roller: RollerSetup, choices: readonly number[], stops: boolean, below = 1) {
  return converse(roller.program, roller.plan, {
    topic,
    count: Math.min(count, choices.length),
    wantsMore: (steps) => !stops || choicesIn(steps).length < choices.length,
    kindOf: (question) => (asksForNumbers(question) ? undefined : kindIn(roller, question)),
    choice(steps) {
      const sides = choices[choicesIn(steps).length];
      return sides === undefined ? undefined : roller.spell(sides);
    },
    face: ({ sides }, steps) => sides - ((timesThrown(steps, sides) + below) % sides),
  });
}

/** Says no to another throw, to catch a crash on the way out or a loop that cannot be left. */
function tryToStop(roller: RollerSetup): { run: Run; stops: boolean } {
  const hasLeft = (run: Run) =>
    run.ending.type === 'finished' || askedIn(run.steps).at(-1)?.question.kind !== 'choice';
  const attempt = (plan: Plan) => throwMany({ ...roller, plan }, [6], true);
  const run = attempt(roller.plan);
  const saidNo = askedIn(stepsAfter(run.steps, choicesIn(run.steps)[0])).some(
    ({ question }) =>
      (question.kind === 'yes or no' || yesOrNo.test(question.words)) &&
      [anotherGo, leaving].some((offer) => offer.test(question.words)),
  );
  if (isBroken(run) || hasLeft(run) || !saidNo) return { run, stops: true };
  const progressOf = (each: Run) => (choicesIn(each.steps).length > 0 && hasLeft(each) ? 1 : 0);
  const stops =
    offersWayOut(roller.question) ||
    findPlan(roller.program, attempt, progressOf, roller.plan).progress === 1;
  return { run, stops };
}

/** Fails a program that throws and prints for ever, whether the dice are all alike or all different. */
export function judgeEndless(roller: RollerSetup, run: Run): Judgement | undefined {
  const isEndless = ({ ending, steps }: Run) =>
    ending.type === 'limit' &&
    ending.limit !== 'time' &&
    throwsIn(steps).length > 20 &&
    textOf(steps.slice(-10)) !== '';
  // A program that means to throw thousands of times has a large number in its code.
  const { numbers, operators, names } = roller.program.code;
  const mayMeanTo =
    numbers.some((number) => number >= 100) ||
    operators.includes('**') ||
    names.includes('KeyboardInterrupt');
  if (mayMeanTo || hasGuess(run) || !isEndless(run) || !isEndless(throwMany(roller, [6], true)))
    return undefined;
  const slip = 'A loop never ends: it throws again and again without asking anything.';
  return fail('It had to be stopped', slip, run);
}

/** Judges a run that did not get to the last throw. `triedAll` is true if no other reply would get further. */
function judgeShortRun({ program }: RollerSetup, run: Run, triedAll: boolean, samples: readonly Sample[]) {
  const asked = askedIn(run.steps);
  const chosen = choicesIn(run.steps).length;
  const thrown = throwsIn(run.steps).length;
  const hasEnded = run.ending.type === 'finished';
  const isCountMet = hasEnded && chosen === 1 && thrown >= count;
  const isUnderstood = triedAll && (askedFor(run.steps, 'count').length === 0 || isCountMet);
  const last = asked.at(-1);
  const mismatch = last && hasEnded ? mismatchSlip(program, last.question) : undefined;
  if (!isUnderstood && !mismatch && (program.code.has('can repeat') || !hasEnded))
    return unsure('The marker could not find how to choose a die and throw again.', run);
  if (!hasEnded && chosen > 1) return unsure('It stopped asking for a die.', run);
  if (chosen > 1)
    return failedRun(run, `It ends after ${chosen} throws`, `The user can throw only ${chosen} times.`);
  const once = throwsIn(samples.at(-1)?.throws[0]?.run.steps ?? []).length;
  if (thrown > once || asked.some(({ visit }) => visit > 0))
    return failedRun(run, 'Only one choice of die', 'The die cannot be changed: it is asked for only once.');
  const clue = firstOf(idleLine, inLastRound(slipIn('test')), lastTest);
  return failedRun(run, 'It ends after one throw', mismatch ?? 'The user cannot throw again.', clue);
}

/** A program that offers another throw, ends at a yes and goes on only at some other reply, has its test wrong. */
function judgeYes(plain: Run, found: Run): Judgement | undefined {
  const last = askedIn(plain.steps).at(-1);
  if (!last || plain.ending.type !== 'finished' || !/^y/i.test(last.reply ?? '')) return undefined;
  const { key, words } = last.question;
  const isOffer = anotherGo.test(words) && !leaving.test(words) && !words.includes('same');
  const reply = askedIn(found.steps).find(({ question }) => question.key === key)?.reply ?? 'y';
  if (!isOffer || !yesOrNo.test(words) || /^(?:y|\d)/i.test(reply)) return undefined;
  const slip = 'Saying yes to another throw ends it, and saying no throws again.';
  return /^no?$/i.test(reply)
    ? failedRun(plain, 'It ends after a yes', slip, lastTest)
    : unsure(`Saying yes ends it, and it throws again only after "${reply}".`, plain);
}

export function judgeRepeats(roller: RollerSetup, samples: readonly Sample[]) {
  const { program } = roller;
  const attempt = (plan: Plan) => throwMany({ ...roller, plan }, wanted, false);
  const progressOf = (each: Run) => choicesIn(each.steps).length / choicesWanted(each);
  const { run, plan, progress, triedAll } = findPlan(program, attempt, progressOf, roller.plan);
  if (isBroken(run)) return { judgement: undefined, runs: [run] };
  if (progress < 1) return { judgement: judgeShortRun(roller, run, triedAll, samples), runs: [run] };

  const fault =
    (plan === roller.plan ? undefined : judgeYes(attempt(roller.plan), run)) ??
    judgeThrowCount(program, run, samples) ??
    (roller.goesOn
      ? judgeEachThrow(run, throwMany({ ...roller, plan }, wanted, false, 2), samples)
      : undefined) ??
    judgeSeed(program, run);
  const stop = tryToStop(roller);
  const got = `It threw ${choicesIn(run.steps).length} times, with a change of die each time.`;
  const judgement = stop.stops
    ? pass(got, run)
    : unsure('It throws again, but saying no does not stop it.', stop.run);
  return { judgement: fault ?? judgement, runs: [run, stop.run] };
}
