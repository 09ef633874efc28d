import { cached } from '../../../../machines/cached.ts';
import { type Example, rulesOf } from '../../../../machines/classroom/course.ts';
import { at } from '../../../../machines/lists.ts';
import { isBroken, judgeRuns } from '../../runs/broken-runs.ts';
import { judgeSeed } from '../../runs/idle-runs.ts';
import type { MarkScheme } from '../../runs/mark.ts';
import type { Program } from '../../runs/program.ts';
import { type Judgement, type Judgements, pass, unsure } from '../../runs/result.ts';
import { type Attempt, areRight, attemptOf, mayBeRight, sizesIn, unmatchedSizes } from './attempts.ts';
import { describeFail } from './difference.ts';
import { doubtAboutFit, otherChance, unseenFault } from './doubts.ts';
import type { Case } from './facts.ts';
import type { Model } from './model.ts';
import { type Inputs, skipsUnused } from './playing.ts';
import { secondChances } from './second-chances.ts';

/** A question may sound like a pause and not be one, so the first way that keeps the program in step is used. */
const ways: readonly Partial<Inputs>[] = [
  { aside: ({ kind }) => (kind === 'pause' ? '' : undefined) },
  { aside: skipsUnused },
  {},
];

/** Each run that meets a limit takes seconds, so the first is the last. */
const isStuck = (attempts: readonly Attempt[]) => attempts.at(-1)?.run.ending.type === 'limit';

function attemptsOf(program: Program, cases: readonly Case[]): Attempt[] {
  const smallestWith = cached((way: Partial<Inputs>) => attemptOf(program, at(cases, 0), way));
  const usual = at(ways, 0);
  const isInStep = (way: Partial<Inputs>) => smallestWith(way).isInStep;
  const way = isStuck([smallestWith(usual)]) ? usual : (ways.find(isInStep) ?? usual);
  const attempts = [smallestWith(way)];
  for (const wanted of cases.slice(1)) if (!isStuck(attempts)) attempts.push(attemptOf(program, wanted, way));
  return attempts;
}

/** What may yet keep a program from passing, when it shows the right values in every case. */
function objectionTo(
  program: Program,
  attempts: readonly Attempt[],
  { cases, otherData }: Model,
): Judgement | undefined {
  const { run, wanted } = at(attempts, 0);
  const seed = sizesIn(cases).length > 0 && judgeSeed(program, run);
  if (seed) return seed;
  if (unmatchedSizes(attempts).missing.length > 0) return unsure(otherChance, run);
  const changed = otherData && attemptOf(program, { ...wanted, ...otherData }, {});
  const typedIn =
    'Its results are wrong if the numbers in its file change. Work out each result from the file.';
  return changed && !mayBeRight([changed]) ? unsure(typedIn, changed.run) : unseenFault(attempts);
}

function judge(program: Program, model: Model, { tests, uses }: Example): Judgements {
  // The problem may quote the answer, so it is not given here, where a pupil could see it.
  if (model.problem)
    return { runs: unsure("The exercise's model answer does not work, so nothing was marked.") };
  const first = attemptsOf(program, model.cases);
  const isRightAtOnce = areRight(first);
  const { attempts, excuse } =
    isRightAtOnce || isStuck(first) ? { attempts: first, excuse: undefined } : secondChances(program, first);
  const runs = attempts.map(({ run }) => run);
  // The teacher's replies cannot excuse a crash, unless they may have gone to a question that the brief does not have.
  const isTrusted = attempts.some(({ isInStep }) => isInStep);
  const ending = judgeRuns(program, runs, isTrusted ? model.cases.flatMap(({ replies }) => replies) : []);
  const judgements: Judgements = {
    runs: excuse && runs.some(isBroken) ? unsure(excuse, ending.run) : ending,
  };
  const reason = excuse || (ending.verdict === 'unsure' && ending.got);
  const isAllRight = attempts === first ? isRightAtOnce : areRight(attempts);
  const objection = isAllRight ? objectionTo(program, attempts, model) : undefined;
  // A rule passes only if its runs fit together with those of the rules that passed before it.
  const passed: Attempt[] = [];
  for (const { rule } of isStuck(attempts) ? [] : tests) {
    const own = attempts.filter((each) => each.wanted.rule === rule);
    const [together, { run }] = [[...passed, ...own], at(own, 0)];
    if (own.some((each) => isBroken(each.run))) continue;
    if (isAllRight || areRight(together)) {
      judgements[rule] = objection ?? pass('It shows the right values in every test.', run);
      passed.push(...own);
    } else if (mayBeRight(together)) judgements[rule] = doubtAboutFit(together);
    else judgements[rule] = reason ? unsure(reason, run) : describeFail(own, attempts, 'form');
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
