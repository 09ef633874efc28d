import * as v from 'valibot';
import { seedLimits } from '../dice/stream.ts';
import { InputError, type Limits } from '../input.ts';
import {
  bowlingFormat,
  bowlingOversLimits,
  headStartLimits,
  strategiesFor,
  wicketsLimits,
} from '../match/rules.ts';
import { sameName } from '../names.ts';
import { listOf, storedName, within } from '../schemas.ts';

export { bowlingOversLimits, wicketsLimits };

export const formats = ['league', 'knockout'] as const;
export type CupFormat = (typeof formats)[number];

export const fewestPlayers = 3;
export const mostPlayers: Readonly<Record<CupFormat, number>> = { league: 8, knockout: 32 };
export const usualBowling = { overs: bowlingFormat.overs, wickets: bowlingFormat.wickets };
export const startLimits: Limits = { ...headStartLimits, min: 0 };
export const computers = strategiesFor({ bowling: true });

const entrant = v.object({
  name: storedName,
  /** A person has no strategy. In Dice Cricket, which has no choices, every strategy plays alike. */
  strategy: v.optional(v.picklist(computers)),
  /** These runs count only in a cup with bowling. */
  headStart: v.optional(within(startLimits)),
});

export const planSchema = v.object({
  format: v.picklist(formats),
  players: listOf(entrant),
  /** Without this, the fixtures are games of Dice Cricket. */
  bowling: v.optional(v.object({ overs: within(bowlingOversLimits), wickets: within(wicketsLimits) })),
  dice: v.picklist(['virtual', 'real']),
  /** The seed makes the draw, the lot and every virtual roll. */
  seed: within(seedLimits),
});

export type Entrant = Readonly<v.InferOutput<typeof entrant>>;
export type CupPlan = Readonly<v.InferOutput<typeof planSchema>>;

export function checkPlayers(format: CupFormat, players: readonly Entrant[]): void {
  const twice = players.find(({ name }, nth) =>
    players.slice(0, nth).some((each) => sameName(each.name, name)),
  );
  if (twice) throw new InputError(`${twice.name} is in the cup twice. Each player needs a different name.`);
  if (players.length >= fewestPlayers && players.length <= mostPlayers[format]) return;
  const advice =
    players.length > mostPlayers.league && format === 'league'
      ? ` A knockout takes ${mostPlayers.knockout}.`
      : '';
  throw new InputError(
    `A ${format} takes ${fewestPlayers} to ${mostPlayers[format]} players, not ${players.length}.${advice}`,
  );
}
