import { sameName } from '../names.ts';
import type { Answers } from './form.ts';

export const paces = ['slow', 'steady', 'quick'] as const;
export type Pace = (typeof paces)[number];

/** Each pace sets the time between two automatic rolls. */
export const paceMs: Readonly<Record<Pace, number>> = { slow: 1400, steady: 800, quick: 400 };

export interface Settings {
  readonly pace: Pace;
  readonly animation: boolean;
  readonly color: boolean;
  readonly ascii: boolean;
  readonly coach: boolean;
  /** The last players' names are offered as the defaults for the next game. */
  readonly names: readonly string[];
  /** The last set-up of each kind of game is offered again the next time. */
  readonly answers: Readonly<Record<string, Answers>>;
  /** These notes say which daily runs have been given away, and to whom. They outlast the saved games. */
  readonly seen: readonly string[];
}

export const defaultSettings: Settings = {
  pace: 'steady',
  animation: true,
  color: true,
  ascii: false,
  coach: false,
  names: [],
  answers: {},
  seen: [],
};

/** A solo game names one player, so the other place keeps someone from the game before. */
function namesAfter(before: readonly string[], names: readonly string[]): readonly string[] {
  const [only] = names;
  if (only === undefined || names.length > 1) return names;
  return [only, ...before.filter((name) => !sameName(name, only)).slice(-1)];
}

const mostSeenKept = 500;

/** A change holds only the fields that it alters, so two running copies do not undo each other's settings. */
export const withChange = (settings: Settings, change: Partial<Settings>): Settings => ({
  ...settings,
  ...change,
  names: namesAfter(settings.names, change.names ?? settings.names),
  answers: { ...settings.answers, ...change.answers },
  seen: [...new Set([...settings.seen, ...(change.seen ?? [])])].slice(-mostSeenKept),
});
