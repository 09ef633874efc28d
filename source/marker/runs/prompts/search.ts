import type { Program } from '../program.ts';
import { type Plan, visitKey } from './conversation.ts';
import type { Kind } from './questions.ts';
import { possibleReplies } from './replies.ts';
import { askedIn, type Run } from './steps.ts';

export interface Attempt {
  readonly plan: Plan;
  readonly run: Run;
  /** This goes from 0 to 1, where 1 means that the run did all that was wanted. */
  readonly progress: number;
}

const mostRuns = 120;
const openKinds: readonly Kind[] = ['yes or no', 'menu', 'command', 'pause', 'unknown'];

/** Runs that ask the same questions and end alike have the same route, and only one of them needs exploring. */
const routeOf = ({ steps, ending, files }: Run) =>
  [
    ...steps.map((step) =>
      step.type === 'asked' ? step.question.key : step.type === 'drawn' ? step.sides : '',
    ),
    ending.type,
    ...files.map(({ text }) => text.length),
  ].join();

function variationsOf(program: Program, { plan, run }: Attempt): Plan[] {
  const open = askedIn(run.steps).filter(
    ({ question, visit, reply }) => openKinds.includes(question.kind) && visit < 3 && reply !== undefined,
  );
  const changes = open.flatMap(({ question, visit, reply }) =>
    possibleReplies(program, question)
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
  program: Program,
  attempt: (plan: Plan) => Run,
  progressOf: (run: Run) => number,
  start: Plan = new Map(),
): Attempt & { readonly triedAll: boolean } {
  const tryPlan = (plan: Plan): Attempt => {
    const run = attempt(plan);
    return { plan, run, progress: progressOf(run) };
  };
  let best = tryPlan(start);
  // A run that meets a limit is slow, so the search stops rather than make many such runs.
  if (best.progress >= 1 || best.run.ending.type === 'limit') return { ...best, triedAll: false };
  const routes = new Set([routeOf(best.run)]);
  // Changes to the best run are tried first. Runs that did as well by another route get their turn later.
  let waiting = variationsOf(program, best);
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
      waiting = variationsOf(program, found);
    } else if (found.progress === best.progress && plan.size < start.size + 2 && !routes.has(route))
      later.push(...variationsOf(program, found));
    routes.add(route);
  }
  return { ...best, triedAll: waiting.length === 0 };
}
