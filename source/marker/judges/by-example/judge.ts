import { type Example, rulesOf } from '../../../../machines/classroom/course.ts';
import { at } from '../../../../machines/lists.ts';
import { isBroken, judgeRuns } from '../../runs/broken-runs.ts';
import { judgeSeed } from '../../runs/idle-runs.ts';
import type { MarkScheme } from '../../runs/mark.ts';
import type { Program } from '../../runs/program.ts';
import { askedIn, throwsIn } from '../../runs/prompts/steps.ts';
import { type Judgement, type Judgements, unsure } from '../../runs/result.ts';
import { caseOf, describeFail } from './difference.ts';
import { type Allowance, fits } from './fit.ts';
import {
  type Attempt,
  areRight,
  attemptOf,
  everyAllowance,
  isInStep,
  mayBeRight,
  pairingsOf,
  type Way,
} from './matching.ts';
import type { Case, Model } from './model.ts';
import { trusting } from './playing.ts';
import { extraQuestion, type Marking, otherChance, secondChances, sizesIn } from './second-chances.ts';

/** A question may sound like a pause and not be one, so the first way that keeps the program in step is used. */
const ways: readonly Way[] = [
  { aside: ({ kind }) => (kind === 'pause' ? '' : undefined) },
  { aside: (_, isUnused) => (isUnused ? '' : undefined) },
  { aside: () => undefined },
];

function tryCases(program: Program, cases: readonly Case[]): Marking {
  const smallest = attemptOf(program, at(cases, 0), at(ways, 0));
  const hasChoice =
    !isInStep(smallest) && askedIn(smallest.run.steps).some(({ question }) => question.kind === 'pause');
  const way =
    ways.find((each) => hasChoice && isInStep(attemptOf(program, at(cases, 0), each))) ?? at(ways, 0);
  const attempts: Attempt[] = [];
  for (const wanted of cases) {
    const attempt = wanted === smallest.wanted && !hasChoice ? smallest : attemptOf(program, wanted, way);
    attempts.push(attempt);
    // Each run that meets a limit takes seconds.
    if (attempt.run.ending.type === 'limit') break;
  }
  return { program, way, attempts };
}

const doubts: Readonly<Record<Allowance, string>> = {
  form: 'It shows the right values, but with other capital letters or other rounding. Show them just as the brief does.',
  counts:
    'Its results are right, but it does not number them as the brief does. Check the counting against the brief.',
  extras:
    'It shows the right values, but at times it shows more. Check that each message appears only when the brief says.',
  order: 'It shows the right values in another order. Show them in the order that the brief gives.',
};

function doubtAbout(attempts: readonly Attempt[]): Judgement {
  const asking = attempts.find((each) => !isInStep(each));
  if (asking) return unsure(extraQuestion(askedIn(asking.run.steps).at(-1)?.text ?? ''), asking.run);
  const shown = attempts.find((each) => !areRight([each])) ?? at(attempts, 0);
  const allowance = everyAllowance.find((_, nth) =>
    fits(pairingsOf(attempts), everyAllowance.slice(0, nth + 1)),
  );
  const got = allowance
    ? doubts[allowance]
    : 'It shows so many values that its results cannot be picked out. Show less.';
  return { ...unsure(got, shown.run), case: caseOf(shown) };
}

const mostContext = 8;

const showsTooMuch = (attempt: Attempt, other: Attempt) =>
  attempt.values.length >= other.values.length && !areRight([other, attempt]);

function smallestFail(own: readonly Attempt[], all: readonly Attempt[]): Judgement {
  // The runs that are right tell which of the program's places give its results.
  const context: Attempt[] = [];
  for (const each of all)
    if (context.length < mostContext && areRight([...context, each])) context.push(each);
  const attempt = own.find((each) => !mayBeRight([each])) ?? own.find((each) => !areRight([each]));
  if (attempt) return describeFail(attempt, context);
  // Each run is right by itself, so one of them shows a value at a place that another needs.
  const [needing, excess] =
    all
      .flatMap((one) => own.map((other) => [one, other] as const))
      .find(([one, other]) => showsTooMuch(other, one)) ?? [];
  return describeFail(excess ?? at(own, 0), needing ? [needing] : context);
}

/** A rule passes only if its runs fit together with those of the rules that passed before it. */
function judgeRules(
  attempts: readonly Attempt[],
  cases: readonly Case[],
  rules: readonly string[],
  excuse?: string,
): Judgements {
  const judgements: Judgements = {};
  const isAllRight = areRight(attempts);
  let passed: Attempt[] = [];
  for (const rule of rules) {
    const own = attempts.filter(({ wanted }) => wanted.rule === rule);
    if (
      own.length < cases.filter((each) => each.rule === rule).length ||
      own.some(({ run }) => isBroken(run))
    )
      continue;
    const together = [...passed, ...own];
    if (isAllRight || areRight(together)) {
      judgements[rule] = {
        verdict: 'pass',
        got: 'It shows the right values in every test.',
        run: at(own, 0).run,
      };
      passed = together;
    } else if (mayBeRight(together)) judgements[rule] = doubtAbout(together);
    else if (excuse) judgements[rule] = unsure(excuse, at(own, 0).run);
    else {
      const fail = smallestFail(own, attempts);
      judgements[rule] = { ...fail, slip: `${fail.slip}${aboutSizes(attempts)}` };
    }
  }
  return judgements;
}

/** A die of the wrong size explains a wrong value better than the value does. */
function aboutSizes(attempts: readonly Attempt[]): string {
  const wanted = sizesIn(attempts.map((each) => each.wanted.run));
  const thrown = sizesIn(
    attempts.map(({ run }) => run).map((run) => ({ ...run, steps: throwsIn(run.steps) })),
  );
  const [missing, other] = [
    wanted.filter((size) => !thrown.includes(size)),
    thrown.filter((size) => !wanted.includes(size)),
  ];
  if (missing.length === 1 && other.length === 1)
    return ` One of its dice has ${other[0]} faces, and should have ${missing[0]}.`;
  return wanted.length > 0 && attempts.every((each) => isInStep(each) && each.run.thrown === 0)
    ? ' It never throws a die.'
    : '';
}

function judge(program: Program, { problem, cases }: Model, { tests }: Example): Judgements {
  // The problem may quote the answer, so it is not given here, where a pupil could see it.
  if (problem) return { runs: unsure("The exercise's model answer does not work, so nothing was marked.") };
  const marking = tryCases(program, cases);
  let { attempts } = marking;
  let excuse: string | undefined;
  const isStuck = attempts.some(({ run }) => run.ending.type === 'limit');
  for (const chance of isStuck ? [] : secondChances) {
    if (areRight(attempts)) break;
    const found = chance(marking, cases);
    if (typeof found === 'string') excuse ??= found;
    else if (found && (areRight(found) || (mayBeRight(found) && !mayBeRight(attempts)))) attempts = found;
  }
  const runs = attempts.map(({ run }) => run);
  const broken = runs.find(isBroken);
  // Unless some run goes to plan, a reply may have gone to a question that the brief does not have.
  const isTrusted = attempts.some(isInStep);
  const ending =
    broken && excuse ? unsure(excuse, broken) : judgeRuns(isTrusted ? trusting(program) : program, runs);
  const rules = tests.map(({ rule }) => rule);
  const judgements = {
    runs: ending,
    ...judgeRules(attempts, cases, rules, excuse ?? (ending.verdict === 'unsure' ? ending.got : undefined)),
  };
  if (!areRight(attempts)) return judgements;
  const [wanted, thrown] = [sizesIn(cases.map(({ run }) => run)), sizesIn(runs)];
  const seed = wanted.length > 0 ? judgeSeed(program, at(runs, 0)) : undefined;
  const aboutDice =
    seed ?? (wanted.every((size) => thrown.includes(size)) ? undefined : unsure(otherChance, runs[0]));
  return aboutDice ? { ...judgements, [at(rules, 0)]: aboutDice } : judgements;
}

export const schemeByExample = (example: Example, model: Model): MarkScheme => ({
  rules: rulesOf(example),
  doubt: model.doubt,
  values: { fields: [] },
  judge: (program) => judge(program, model, example),
});
