import * as v from 'valibot';
import { sameName } from '../names.ts';
import { listOf, printableText, storedName } from '../schemas.ts';

export const paces = ['slow', 'steady', 'quick'] as const;

/** Each pace sets the time between two automatic rolls. */
export const paceMs: Readonly<Record<Settings['pace'], number>> = { slow: 1400, steady: 800, quick: 400 };

export const settingsSchema = v.object({
  pace: v.optional(v.picklist(paces), 'steady'),
  animation: v.optional(v.boolean(), true),
  color: v.optional(v.boolean(), true),
  ascii: v.optional(v.boolean(), false),
  coach: v.optional(v.boolean(), false),
  /** The last players' names are offered as the defaults for the next game. */
  names: v.optional(listOf(storedName), []),
  /** The last set-up of each kind of game is offered again the next time. */
  answers: v.optional(v.record(v.string(), v.record(v.string(), printableText)), {}),
  /** These notes say which daily runs have been given away, and to whom. They outlast the saved games. */
  seen: v.optional(listOf(v.string()), []),
});

export type Settings = Readonly<v.InferOutput<typeof settingsSchema>>;
export const defaultSettings: Settings = v.getDefaults(settingsSchema);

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
