import { worstOf } from '../../../../machines/classroom/result.ts';
import { tableOf } from '../../../../machines/classroom/tasks/cricket/cases.ts';
import { isBroken, judgeRuns } from '../../runs/broken-runs.ts';
import type { MarkScheme } from '../../runs/mark.ts';
import type { Program } from '../../runs/program.ts';
import { type Judgement, type Judgements, unsure } from '../../runs/result.ts';
import { drive, type Sitting } from './driver.ts';
import { judgementOf } from './excerpt.ts';
import * as plans from './plan.ts';
import { type Extras, planSeeds, randomPlan } from './random-plans.ts';
import { savedIn } from './score-file.ts';
import { rowsIn } from './screen.ts';
import { shrink } from './shrink.ts';
import { type Demand, type Finding, findFault, type Subject } from './sitting.ts';
import { judgeAppealFaces, learnDice, type VirtualDice } from './virtual-dice.ts';

// Each exercise is judged in three stages: the skeleton's game, the fixed cases for its change, and random plans.

const { display, everyScore, load, quit, realGame, secondPair, virtualGame } = plans;

export const usualFile = tableOf(12, 45, 8, 7);
export const planOf = (...actions: readonly plans.MenuAction[]): plans.SittingPlan => ({
  file: usualFile,
  actions,
});

/** A case is a plan to play, or a judgement that is already made. */
type RuleCase = plans.SittingPlan | Judgement | undefined;

type Charged = Judgement & { readonly rule?: string };

interface Brief<Rule extends string> {
  readonly rules: Readonly<Record<Rule, string>>;
  /** Whether one of `rules` covers the virtual Appeal Die's faces, so that `game` need not. */
  readonly judgesAppealDie?: boolean;
  readonly demand?: Demand;
  cases(subject: Subject): Record<Rule, readonly RuleCase[]>;
  extras?(subject: Subject): Extras;
  /** The rule that a shrunk plan breaks. It is `undefined` if the plan needs nothing but the skeleton's game. */
  ruleFor(found: Finding): NoInfer<Rule> | undefined;
}

const everyFace = realGame([1, 2, 0, 'NOT OUT', 4, 6, 'CAUGHT'], [6, 4, 'LBW']);
// In `close`, player two bats on when ahead, and player one only equals the lowest top score. `level` is a draw, after
// which the table has room for only one of the players.
const close = realGame([4, 4, 'BOWLED'], [6, 4, 6, 'CAUGHT']);
const level = realGame([4, 6, 'LBW'], [6, 4, 'BOWLED'], secondPair);
const realGames = [
  planOf(display, load, display, everyFace, display, quit),
  planOf(load, close, display, level, display),
];
const virtualGames = planOf(
  load,
  virtualGame([...everyScore, 'CAUGHT'], [...everyScore, 'NOT OUT', ...everyScore, 'LBW']),
  display,
  virtualGame([...everyScore, 'BOWLED'], ['BOWLED'], secondPair),
);

const noMenu = 'No menu with the choices 1, 2, 3 and 4 was seen. Start from the Dice Cricket skeleton.';

/** A plan that fails is shrunk, and is then charged to the rule that it breaks. */
function play(subject: Subject, plan: plans.SittingPlan, change?: Brief<string>): Charged {
  const findIn = (sitting: Sitting) => findFault(subject, sitting, change?.demand);
  const sitting = drive(subject.program, plan, subject.dice);
  const first = findIn(sitting);
  if (!first)
    return { verdict: 'pass', case: plans.planInWords(plan), got: 'It did as expected.', run: sitting.run };
  const found = shrink(first, (each) => findIn(drive(subject.program, each, subject.dice)));
  return { ...judgementOf(found), rule: change?.ruleFor(found) ?? skeletonRuleFor(found) };
}

/** Stops at the first fail. A rule is left unjudged if one of its cases cannot be played, or breaks another rule. */
function judgeCases(
  subject: Subject,
  rule: string,
  cases: readonly RuleCase[],
  change?: Brief<string>,
): Charged[] {
  const found: Charged[] = [];
  for (const each of cases) {
    if (each && !found.some(isFail))
      found.push({ rule, ...('actions' in each ? play(subject, each, change) : each) });
  }
  return found.length === cases.length && found.every(isPass) ? found : found.filter((each) => !isPass(each));
}

const isPass = ({ verdict }: Judgement) => verdict === 'pass';
const isFail = ({ verdict }: Judgement) => verdict === 'fail';
const skeletonRuleFor = ({ run }: Pick<Judgement, 'run'>) => (run && isBroken(run) ? 'runs' : 'game');

function judgeWith(program: Program, change: Brief<string>): Charged[] {
  const opening = drive(program, planOf(display));
  const runs = { ...judgeRuns(program, [opening.run]), rule: 'runs' };
  if (!opening.menu) return [isPass(runs) ? { ...unsure(noMenu, opening.run), rule: 'runs' } : runs];
  const { run } = drive(program, planOf(load, everyFace, display));
  const startsWithScores = rowsIn(opening.visits[0]?.shown ?? '').length > 0;
  const basics = { program, opening, startsWithScores, savesUnasked: savedIn(run) !== undefined };
  const real = judgeCases(basics, 'game', realGames);
  if (!real.every(isPass)) return [...real, runs];

  const learnt = learnDice(program, run);
  const subject = { ...basics, dice: 'appeals' in learnt ? learnt : undefined };
  const virtual = judgeVirtualGame(subject, learnt, change);
  const found = [runs, ...virtual];
  for (const [rule, cases] of Object.entries(change.cases(subject)))
    if (!found.some((each) => each.rule === rule && isFail(each)))
      found.push(...judgeCases(subject, rule, cases, change));
  if (found.some(isFail)) return found;

  const extras = { ...change.extras?.(subject), hasVirtual: virtual.every(isPass) };
  const random = planSeeds.map((seed) => randomPlan(seed, subject, extras));
  return [...found, ...judgeCases(subject, 'game', random, change).filter((each) => !isPass(each))];
}

function judgeVirtualGame(
  subject: Subject,
  learnt: VirtualDice | Judgement,
  change: Brief<string>,
): Charged[] {
  if (!('appeals' in learnt)) return [{ ...learnt, rule: skeletonRuleFor(learnt) }];
  const canPlay = plans.classicAppeals.every((face) => learnt.appeals.includes(face));
  const faces = change.judgesAppealDie ? [] : [judgeAppealFaces(learnt)];
  return judgeCases(subject, 'game', [...faces, canPlay ? virtualGames : undefined]);
}

function byRule(found: readonly Charged[]): Judgements {
  const judgements: Judgements = {};
  for (const { rule = '', ...judgement } of found) judgements[rule] = worstOf([judgements[rule], judgement]);
  return judgements;
}

export const cricketExercise = <Rule extends string>(change: Brief<Rule>): MarkScheme => ({
  rules: {
    runs: 'It plays an ordinary game without a crash',
    game: 'The menu, the game and the top scores still work as they did',
    ...change.rules,
  },
  values: { fields: [] },
  judge: (program) => byRule(judgeWith(program, change)),
});
