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

const mostRuns = 120;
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
    ({ question, visit, reply }) => openKinds.includes(question.kind) && visit < 3 && reply !== undefined,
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
 * suggest, and changes one reply at a time, building on the run that has got furthest. `triedAll` says that no
 * single change to that run is left to try.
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
  // Changes to the best run come first. Then come second changes to runs that went another way and did as well.
  let waiting = variationsOf(source, best);
  const later: Plan[] = [];
  for (let runs = 1; runs < mostRuns; runs++) {
    const plan = waiting.shift() ?? later.shift();
    if (!plan) break;
    const found = tryPlan(plan);
    const { ending } = found.run;
    if (found.progress >= 1) return { ...found, triedAll: false };
    if (ending.type === 'limit' && ending.limit === 'time') return { ...best, triedAll: false };
    const route = routeOf(found.run);
    if (found.progress > best.progress) {
      best = found;
      later.unshift(...waiting);
      waiting = variationsOf(source, found);
    } else if (found.progress === best.progress && plan.size < start.size + 2 && !routes.has(route))
      later.push(...variationsOf(source, found));
    routes.add(route);
  }
  return { ...best, triedAll: waiting.length === 0 };
}
