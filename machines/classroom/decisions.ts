import { nameKey } from '../names.ts';
import type { Decision, Origin, Result } from './result.ts';

/** The teacher's word on one program, as it is stored. One that says nothing has been taken back. */
export interface Decided extends Origin, Omit<Decision, 'isLapsed'> {
  readonly task: string;
}

/** A change to the verdict, the comment or both. A `null` verdict and an empty comment take them back. */
export interface Ruling extends Origin {
  readonly task: string;
  readonly verdict?: Decision['verdict'] | null;
  readonly comment?: string;
}

export const longestComment = 1000;

const shareName = (one: Origin, other: Origin) =>
  one.names.some((name) => other.names.some((each) => nameKey(each) === nameKey(name)));

/** Pupils of one name may have the same program, so one that was made on this very work is preferred. */
function ownAmong(decisions: readonly Decided[], origin: Origin): Decided | undefined {
  const same = decisions.filter((each) => each.digest === origin.digest && shareName(each, origin));
  return same.findLast(({ work }) => work === origin.work) ?? same.at(-1);
}

/** What the ruling leaves unsaid stays as it was, so two windows can each change a part. The newest comes last. */
export function withRuling(decisions: readonly Decided[], ruling: Ruling): Decided[] {
  const atTask = decisions.filter(({ task }) => task === ruling.task);
  const earlier = ownAmong(atTask, ruling);
  const { verdict = earlier?.verdict, comment = earlier?.comment ?? '', ...subject } = ruling;
  return [
    ...decisions.filter((each) => each !== earlier || each.work !== ruling.work),
    { ...subject, verdict: verdict ?? undefined, comment },
  ];
}

/** Gives a result its decision. `classmates` are the results of its class, among which it may have a namesake. */
export function withDecision(
  result: Result,
  classmates: readonly Result[],
  decisions: readonly Decided[],
): Result {
  const { origin, task } = result;
  const named = origin ? decisions.filter((each) => each.task === task && shareName(each, origin)) : [];
  if (!origin || named.length === 0) return result;
  const namesakes = classmates.flatMap(({ origin: other, task: otherTask }) =>
    other && otherTask === task && other.work !== origin.work && shareName(other, origin) ? other : [],
  );
  const isTheirs = ({ work, digest }: Decided) =>
    namesakes.some((other) => other.work === work && other.digest === digest);
  const mine = named.filter((each) => !isTheirs(each));
  const present = ownAmong(mine, origin);
  // Beside a namesake, only the path can say whose program has changed.
  const found = present ?? mine.findLast(({ work }) => namesakes.length === 0 || work === origin.work);
  if (!found?.verdict && !found?.comment) return result;
  return { ...result, decision: { verdict: found.verdict, comment: found.comment, isLapsed: !present } };
}

export const withDecisions = (results: readonly Result[], decisions: readonly Decided[]) =>
  results.map((result) => withDecision(result, results, decisions));
