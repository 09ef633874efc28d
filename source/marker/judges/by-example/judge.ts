import { type Example, rulesOf } from '../../../../machines/classroom/course.ts';
import { at } from '../../../../machines/lists.ts';
import { isBroken, judgeRuns } from '../../runs/broken-runs.ts';
import { judgeSeed } from '../../runs/idle-runs.ts';
import type { MarkScheme } from '../../runs/mark.ts';
import type { Program } from '../../runs/program.ts';
import { askedIn } from '../../runs/prompts/steps.ts';
import { type Judgement, type Judgements, unsure } from '../../runs/result.ts';
import { type Attempt, areRight, attemptOf, fitWith, mayBeRight } from './attempts.ts';
import { caseOf, describeFail } from './difference.ts';
import { isSame } from './fit.ts';
import type { Model } from './model.ts';
import { type Inputs, sizesIn, trusting } from './playing.ts';
import { extraQuestion, otherChance, secondChances } from './second-chances.ts';
import { unseenFault } from './unseen-faults.ts';

/** A question may sound like a pause and not be one, so the first way that keeps the program in step is used. */
const ways: readonly Partial<Inputs>[] = [
  { aside: ({ kind }) => (kind === 'pause' ? '' : undefined) },
  { aside: (_, isUnused) => (isUnused ? '' : undefined) },
  {},
];

const doubts = [
  [
    ['form'],
    'It shows the right values, but with other capital letters or other rounding. Show them just as the brief does.',
  ],
  [
    ['form', 'counts'],
    'Its results are right, but it does not count them as the brief does. Check the counting, and the order in each line.',
  ],
  [
    ['form', 'counts', 'rows', 'extras'],
    'It shows the right values, but at times it shows more. Check that each message appears only when the brief says.',
  ],
  [
    ['form', 'counts', 'rows', 'order'],
    'It may have the right values in another order. Check each value, and show them in the order that the brief gives.',
  ],
] as const;

function doubtAbout(attempts: readonly Attempt[]): Judgement {
  const asking = attempts.find(({ isInStep }) => !isInStep);
  if (asking) return unsure(extraQuestion(askedIn(asking.run.steps).at(-1)?.text ?? ''), asking.run);
  const shown = attempts.find((each) => !areRight([each])) ?? at(attempts, 0);
  const [, got = 'It shows so many values that its results cannot be picked out. Show less.'] =
    doubts.find(([allowances]) => fitWith(attempts, allowances)) ?? [];
  const { comparison = [] } = describeFail(shown, attempts);
  const line = comparison.find(({ differs }) => differs)?.answer.trim();
  return { ...unsure(line ? `${got} Compare it with "${line}".` : got, shown.run), case: caseOf(shown) };
}

/** If each run is right by itself, the one that is shown has a value at a place which another run needs. */
function smallestFail(own: readonly Attempt[], all: readonly Attempt[]): Judgement {
  const countOf = ({ pairings }: Attempt) => pairings.flatMap(({ values }) => values).length;
  const showsMore = (one: Attempt) =>
    all.some((other) => countOf(one) >= countOf(other) && !areRight([one, other]));
  const hasStrayWord = ({ pairings }: Attempt) =>
    pairings.some(({ facts, values }) =>
      values.some((value) => value.kind === 'word' && !facts.some((fact) => isSame(fact, value, []))),
    );
  const attempt =
    own.find((each) => !mayBeRight([each])) ??
    own.find((each) => !areRight([each])) ??
    own.filter(hasStrayWord).find(showsMore) ??
    own.find(showsMore) ??
    at(own, 0);
  const fail = describeFail(attempt, all);
  const [wanted, thrown] = [sizesIn(all.map((each) => each.wanted)), sizesIn(all)];
  const [missing, other] = [
    wanted.find((size) => !thrown.includes(size)),
    thrown.find((size) => !wanted.includes(size)),
  ];
  return missing && other
    ? { ...fail, slip: `${fail.slip} One of its dice has ${other} faces, and should have ${missing}.` }
    : fail;
}

function judge(program: Program, { problem, cases }: Model, { tests, uses }: Example): Judgements {
  // The problem may quote the answer, so it is not given here, where a pupil could see it.
  if (problem) return { runs: unsure("The exercise's model answer does not work, so nothing was marked.") };
  const smallest = attemptOf(program, at(cases, 0), at(ways, 0));
  const hasChoice = !smallest.isInStep && smallest.run.ending.type !== 'limit';
  const way =
    ways.find((each) => hasChoice && attemptOf(program, smallest.wanted, each).isInStep) ?? at(ways, 0);
  const first = way === ways[0] ? [smallest] : [];
  // Each run that meets a limit takes seconds, so the first is the last.
  const isStuck = () => first.at(-1)?.run.ending.type === 'limit';
  for (const wanted of cases.slice(first.length)) if (!isStuck()) first.push(attemptOf(program, wanted, way));
  const { attempts, excuse } =
    isStuck() || areRight(first)
      ? { attempts: first, excuse: undefined }
      : secondChances(program, first, way);

  const runs = attempts.map(({ run }) => run);
  // Unless some run goes to plan, a reply may have gone to a question that the brief does not have.
  const ending = judgeRuns(attempts.some(({ isInStep }) => isInStep) ? trusting(program) : program, runs);
  const judgements: Judgements = {
    runs: excuse && runs.some(isBroken) ? unsure(excuse, ending.run) : ending,
  };
  const [isAllRight, wanted] = [areRight(attempts), sizesIn(cases)];
  const hasSizes = wanted.every((size) => sizesIn(attempts).includes(size));
  const unseen = hasSizes ? unseenFault(attempts) : unsure(otherChance, runs[0]);
  const despiteValues = (wanted.length > 0 ? judgeSeed(program, at(runs, 0)) : undefined) ?? unseen;
  // A rule passes only if its runs fit together with those of the rules that passed before it.
  const passed: Attempt[] = [];
  for (const { rule } of isStuck() ? [] : tests) {
    const own = attempts.filter((each) => each.wanted.rule === rule);
    const [together, { run }] = [[...passed, ...own], at(own, 0)];
    const reason = excuse ?? (ending.verdict === 'unsure' && ending.got);
    if (own.some((each) => isBroken(each.run))) continue;
    if (isAllRight || areRight(together)) {
      judgements[rule] = (isAllRight && despiteValues) || {
        verdict: 'pass',
        got: 'It shows the right values in every test.',
        run,
      };
      passed.push(...own);
    } else if (mayBeRight(together)) judgements[rule] = doubtAbout(together);
    else judgements[rule] = reason ? unsure(reason, run) : smallestFail(own, attempts);
  }
  const unused = uses.find((construct) => !program.code.constructs().has(construct));
  const slip = `The brief is about "${unused}", and the program does not use that.`;
  if (uses.length > 0 && !runs.some(isBroken))
    judgements.uses = unused ? { verdict: 'fail', got: `No "${unused}"`, slip } : { verdict: 'pass' };
  return judgements;
}

export const schemeByExample = (example: Example, model: Model): MarkScheme => ({
  rules: rulesOf(example),
  values: { fields: [] },
  doubt: model.doubt,
  judge: (program) => judge(program, model, example),
});
