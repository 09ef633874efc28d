import * as v from 'valibot';
import { range } from '../lists.ts';
import { nameKey } from '../names.ts';
import { byName, count, groupBy, latest } from '../records/grouping.ts';
import type { PlayedGame, Tally } from '../records/tally.ts';
import { whole } from '../schemas.ts';
import { isLate } from './daily.ts';
import type { GauntletState } from './machine.ts';
import { type RunResult, runResult, runResultSchema } from './result.ts';

const hero = v.object({
  name: v.string(),
  runs: whole(0),
  completions: whole(0),
  /** A hero's best is the most gates passed in one run. */
  best: whole(0),
  /** The item at index n counts the runs that passed exactly n gates. */
  endings: v.array(v.number()),
  /** Only a first attempt at a daily run counts here, whether it was won or lost. */
  dailies: whole(0),
  /** `streak` counts the daily runs won on consecutive days, up to and including `day`. */
  lastDaily: v.optional(v.object({ day: v.string(), streak: whole(0) })),
  longestStreak: whole(0),
});

const fall = v.object({ name: v.string(), gate: whole(1), fellTo: v.string(), time: v.number() });

export const heroTable = v.object({ heroes: v.array(hero), fallen: v.array(fall) });

export type Hero = v.InferOutput<typeof hero>;
export type Fall = v.InferOutput<typeof fall>;
export type HeroTable = v.InferOutput<typeof heroTable>;

export const fallenKept = 100;

/** Consecutive dates get consecutive numbers. Years start in March here, so that a leap day comes last. */
function dayNumber(date: string): number {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  const years = month > 2 ? year : year - 1;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  // From March on, every five months have 153 days.
  const daysBeforeMonth = Math.floor((153 * ((month + 9) % 12) + 2) / 5);
  return 365 * years + leapDays + daysBeforeMonth + day;
}

const daysBetween = (earlier: string, later: string) => dayNumber(later) - dayNumber(earlier);

type DatedRun = RunResult & { readonly endedOn: string };

const isComplete = ({ fellTo }: RunResult) => fellTo === undefined;

/** A hero who plays on two machines has a first attempt on each, and only the earlier one counts. */
function firstAttempts(runs: readonly DatedRun[]): [day: string, isWonInTime: boolean][] {
  const attempts = new Map<string, boolean>();
  for (const run of runs) {
    if (run.day && !attempts.has(run.day))
      attempts.set(run.day, isComplete(run) && !isLate(run.day, run.endedOn));
  }
  return [...attempts].sort(([one], [other]) => daysBetween(other, one));
}

function dailyRecord(runs: readonly DatedRun[]): Pick<Hero, 'dailies' | 'lastDaily' | 'longestStreak'> {
  const attempts = firstAttempts(runs);
  let lastDaily: Hero['lastDaily'];
  let longestStreak = 0;
  for (const [day, isWonInTime] of attempts) {
    const before = lastDaily && daysBetween(lastDaily.day, day) === 1 ? lastDaily.streak : 0;
    lastDaily = { day, streak: isWonInTime ? before + 1 : 0 };
    longestStreak = Math.max(longestStreak, lastDaily.streak);
  }
  return { dailies: attempts.length, lastDaily, longestStreak };
}

/** A streak that reached yesterday still stands, since today's run may yet be played. */
export const streakOn = (today: string, { lastDaily }: Hero) =>
  lastDaily && daysBetween(lastDaily.day, today) <= 1 ? lastDaily.streak : 0;

function heroFrom(runs: readonly DatedRun[]): Hero {
  const { name, gates } = latest(runs);
  const endings = range(gates + 1).map((passed) => count(runs, ({ gatesPassed }) => gatesPassed === passed));
  return {
    name,
    runs: runs.length,
    completions: count(runs, isComplete),
    best: endings.findLastIndex((ended) => ended > 0),
    endings,
    ...dailyRecord(runs),
  };
}

function tableOf(games: readonly PlayedGame<RunResult>[]): HeroTable {
  const results = games.map(({ result, date }) => ({ ...result, endedOn: date }));
  const heroes = groupBy(results, ({ name }) => nameKey(name))
    .map(heroFrom)
    .sort((one, other) => other.completions - one.completions || other.best - one.best || byName(one, other));
  const fallen = games.flatMap(({ result: { name, gatesPassed, fellTo }, time }) =>
    fellTo === undefined ? [] : { name, gate: gatesPassed + 1, fellTo, time },
  );
  return { heroes, fallen: fallen.slice(-fallenKept).reverse() };
}

/** The Gauntlet has streaks and a list of the fallen, which a league cannot hold, so it has its own tally. */
export const heroTally: Tally<GauntletState, RunResult, HeroTable> = {
  resultOf: ({ context }) => runResult(context),
  resultSchema: runResultSchema,
  tableSchema: heroTable,
  tableOf,
};
