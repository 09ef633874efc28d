import { countOf, range } from '../../../../lists.ts';
import { isBroken } from '../../../marking/broken-runs.ts';
import { converse, type Plan } from '../../../marking/prompts/conversation.ts';
import { findPlan } from '../../../marking/prompts/search.ts';
import { askedIn, type Run, stepsAfter, textOf, throwsIn } from '../../../marking/prompts/steps.ts';
import { type Judgement, unsure } from '../../../marking/result.ts';
import { transcriptOf } from '../../../marking/transcript.ts';
import { choicesIn, kindIn, type RollerSetup, topic } from './choosing.ts';
import type { Sample } from './faces.ts';

/** Twelve throws are asked for, to catch a program whose loop stops at ten. */
const wanted = range(4).flatMap(() => [12, 4, 6]);
/** The reply to "How many throws?", which a program may limit to ten. */
const count = 6;

const choicesWanted = ({ steps }: Run) =>
  askedIn(steps).some(({ question }) => question.kind === 'count') ? count : wanted.length;

function throwMany(
  roller: RollerSetup,
  plan: Plan,
  choices: readonly number[],
  stops: boolean,
  face = (nth: number) => nth,
): Run {
  return converse(roller.program, plan, {
    topic,
    count: Math.min(count, choices.length),
    wantsMore: (steps) => !stops || choicesIn(steps).length < choices.length,
    kindOf: (question) =>
      question.fields.some(({ texts }) => !texts) ? undefined : kindIn(roller, question),
    choice(steps) {
      const sides = choices[choicesIn(steps).length];
      return sides === undefined ? undefined : roller.spell(sides);
    },
    face({ sides }, steps) {
      const nth = throwsIn(steps).filter((each) => each.sides === sides).length;
      return (face(nth) % sides) + 1;
    },
  });
}

function shownForEachChoice({ steps }: Run): string[] {
  const starts = choicesIn(steps).map((choice) => steps.indexOf(choice));
  return starts.map((start, index) => textOf(steps.slice(start, starts[index + 1])));
}

/** Says no to another throw, to catch a crash on the way out or a loop that cannot be left. */
function tryToStop(roller: RollerSetup): { run: Run; stops: boolean } {
  const hasLeft = (run: Run) =>
    run.ending.type === 'finished' || askedIn(run.steps).at(-1)?.question.kind !== 'choice';
  const attempt = (plan: Plan) => throwMany(roller, plan, [6], true);
  const run = attempt(roller.plan);
  const saidNo = askedIn(stepsAfter(run.steps, choicesIn(run.steps)[0])).some(
    ({ question }) =>
      question.kind === 'yes or no' && /again|another|continue|quit|stop/.test(question.words),
  );
  if (isBroken(run) || hasLeft(run) || !saidNo) return { run, stops: true };
  const progressOf = (each: Run) => (choicesIn(each.steps).length > 0 && hasLeft(each) ? 1 : 0);
  const hasOwnWayOut = /quit|exit|stop|\bend\b|finish/i.test(roller.question.screen);
  return {
    run,
    stops: hasOwnWayOut || findPlan(roller.program, attempt, progressOf, roller.plan).progress === 1,
  };
}

export function judgeRepeats(
  roller: RollerSetup,
  samples: readonly Sample[],
): { judgement: Judgement; runs: Run[] } {
  const progressOf = (each: Run) => choicesIn(each.steps).length / choicesWanted(each);
  const { run, plan, progress, triedAll } = findPlan(
    roller.program,
    (each) => throwMany(roller, each, wanted, false),
    progressOf,
    roller.plan,
  );
  const transcript = transcriptOf(run);
  const fail = (got: string, slip: string) => ({
    judgement: { verdict: 'fail', case: 'A d12, then a d4, a d6 and so on', got, slip, transcript } as const,
    runs: [run],
  });
  const unclear = (reason: string) => ({ judgement: unsure(reason, transcript), runs: [run] });
  const thrown = throwsIn(run.steps).map(({ sides }) => sides);
  if (isBroken(run)) return unclear('It did not get to the end of the throws.');

  const chosen = choicesIn(run.steps).length;
  if (progress < 1) {
    const kinds = askedIn(run.steps).map(({ question }) => question.kind);
    if (!triedAll || kinds.includes('unknown') || kinds.includes('count'))
      return unclear('No way was found to choose a die and throw again.');
    if (run.ending.type !== 'finished' && chosen > 1) return unclear('It stopped asking for a die.');
    if (chosen > 1) return fail(`It ends after ${chosen} throws`, `The user can throw only ${chosen} times.`);
    const once = throwsIn(samples.at(-1)?.throws[0]?.run.steps ?? []).length;
    return thrown.length > once || askedIn(run.steps).some(({ visit }) => visit > 0)
      ? fail('The die is asked for only once', 'The die cannot be changed: it is chosen outside the loop.')
      : fail('It ends after one throw', 'The user cannot throw again.');
  }

  const [shown, shownIfHigher] = [run, throwMany(roller, plan, wanted, false, (nth) => nth + 1)].map(
    shownForEachChoice,
  );
  if (roller.goesOn && shown?.some((text, index) => text === shownIfHigher?.[index]))
    return unclear('After some of the choices, no score was shown.');
  for (const { sides, size } of samples) {
    const times = countOf(thrown, size);
    if (size && times < countOf(wanted.slice(0, chosen), sides)) {
      return times === 0
        ? fail(`The d${sides} is never thrown`, 'The die cannot be changed: a later choice is not used.')
        : fail(
            'An old score is shown again',
            'The die is thrown outside the loop, so the score never changes.',
          );
    }
  }
  const withOtherFaces = throwMany(roller, plan, wanted, false, (nth) => (nth === 0 ? 0 : nth + 1));
  if (textOf(withOtherFaces.steps) === textOf(run.steps) && roller.goesOn)
    return fail('An old score is shown again', 'A later throw is made, but the first score is shown.');
  if (roller.program.code.has('seeds its dice'))
    return unclear('It seeds its dice, so every run may throw the same.');
  const stop = tryToStop(roller);
  const judgement: Judgement = stop.stops
    ? { verdict: 'pass', got: `It threw ${chosen} times, with a change of die each time.`, transcript }
    : unsure('It throws again, but saying no does not stop it.', transcriptOf(stop.run));
  return { judgement, runs: [run, stop.run] };
}
