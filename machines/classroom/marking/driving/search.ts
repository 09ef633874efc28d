import type { Source } from '../run.ts';
import { askedIn, type Plan, type Run, visitKey } from './conversation.ts';
import type { Kind } from './questions.ts';
import { possibleReplies } from './replies.ts';

export interface Found {
  readonly plan: Plan;
  readonly run: Run;
  /** From 0, to 1 for a run that did all that was wanted. */
  readonly progress: number;
}

const mostRuns = 150;
const openKinds: readonly Kind[] = ['yes or no', 'menu', 'command', 'pause', 'unknown'];

/** Two runs that ask the same questions and end alike lead nowhere different. */
const routeOf = ({ steps, ending, files }: Run) =>
  [
    ...steps.map((step) =>
      step.type === 'asked' ? step.question.key : step.type === 'drawn' ? step.sides : '',
    ),
    ending.type,
    ...files.map(({ text }) => text.length),
  ].join();

function variationsOf(source: Source, { plan, run }: Found): Plan[] {
  const open = askedIn(run.steps).filter(
    ({ question, visit, reply }) => openKinds.includes(question.kind) && visit < 4 && reply !== undefined,
  );
  const changes = open.flatMap(({ question, visit, reply }) =>
    possibleReplies(source, question)
      .slice(0, question.kind === 'pause' ? 3 : undefined)
      .flatMap((other, rank) => {
        const keys = [
          ...(visit === 0 ? [question.key] : []),
          ...(other === reply ? [] : [visitKey(question, visit)]),
        ];
        return keys.filter((key) => !plan.has(key)).map((key) => ({ key, other, rank: rank + visit }));
      }),
  );
  return changes
    .sort((one, other) => one.rank - other.rank)
    .map(({ key, other }) => new Map(plan).set(key, other));
}

/**
 * Looks for the replies that get a program through its menus and questions. It starts from what their words
 * suggest, and changes one reply at a time, building on the run that has got furthest.
 */
export function findPlan(
  source: Source,
  attempt: (plan: Plan) => Run,
  progressOf: (run: Run) => number,
  start: Plan = new Map(),
): Found & { readonly triedAll: boolean } {
  const tryPlan = (plan: Plan): Found => {
    const run = attempt(plan);
    return { plan, run, progress: progressOf(run) };
  };
  let best = tryPlan(start);
  // A run that meets a limit is slow, so no more are risked.
  if (best.progress >= 1 || best.run.ending.type === 'limit') return { ...best, triedAll: false };
  const routes = new Set([routeOf(best.run)]);
  let waiting = variationsOf(source, best);
  for (let runs = 1; runs < mostRuns; runs++) {
    const plan = waiting.shift();
    if (!plan) return { ...best, triedAll: true };
    const found = tryPlan(plan);
    if (found.progress >= 1) return { ...found, triedAll: false };
    if (found.run.ending.type === 'limit' && found.run.ending.limit === 'time') break;
    if (found.progress > best.progress) {
      best = found;
      waiting = [...variationsOf(source, found), ...waiting];
    } else if (
      found.progress === best.progress &&
      plan.size < start.size + 2 &&
      !routes.has(routeOf(found.run))
    )
      waiting.push(...variationsOf(source, found));
    routes.add(routeOf(found.run));
  }
  return { ...best, triedAll: false };
}
