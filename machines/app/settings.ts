import type { Answers } from './form.ts';

export const paces = ['slow', 'steady', 'quick'] as const;
export type Pace = (typeof paces)[number];

/** The time between two automatic rolls. */
export const paceMs: Readonly<Record<Pace, number>> = { slow: 1400, steady: 800, quick: 400 };

/** What the app remembers from one start to the next. */
export interface Settings {
  readonly pace: Pace;
  readonly animation: boolean;
  readonly color: boolean;
  readonly ascii: boolean;
  readonly coach: boolean;
  /** The people who played last. */
  readonly names: readonly string[];
  /** The last set-up of each kind of game. */
  readonly answers: Readonly<Record<string, Answers>>;
}

export const defaultSettings: Settings = {
  pace: 'steady',
  animation: true,
  color: true,
  ascii: false,
  coach: false,
  names: [],
  answers: {},
};

/** A change names only what it alters, so two running copies do not undo each other's. */
export const withChange = (settings: Settings, change: Partial<Settings>): Settings => ({
  ...settings,
  ...change,
  answers: { ...settings.answers, ...change.answers },
});
