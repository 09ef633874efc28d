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

/** A change holds only the fields that it alters, so two running copies do not undo each other's settings. */
export const withChange = (settings: Settings, change: Partial<Settings>): Settings => ({
  ...settings,
  ...change,
  answers: { ...settings.answers, ...change.answers },
});
