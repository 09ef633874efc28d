import * as v from 'valibot';
import { bothSides } from '../lists.ts';
import { pair, storedName, whole, within } from '../schemas.ts';
import {
  bowlingOversLimits,
  headStartLimits,
  isLevel,
  type MatchSetup,
  mostExtraWickets,
  oversLimits,
  strategies,
  strategiesFor,
  wicketsLimits,
} from './rules.ts';

const fields: v.GenericSchema<unknown, MatchSetup> = v.object({
  overs: within(oversLimits),
  wickets: within(wicketsLimits),
  bowling: v.optional(v.boolean()),
  handicap: v.optional(v.object({ side: v.picklist(bothSides), wickets: whole(1) })),
  headStart: v.optional(v.object({ side: v.picklist(bothSides), runs: within(headStartLimits) })),
  players: pair(v.object({ name: storedName, strategy: v.optional(v.picklist(strategies)) })),
  byToss: v.optional(v.boolean()),
});

function partsAgree(setup: MatchSetup): boolean {
  const { bowling, overs, handicap, players } = setup;
  const fitsFormat = bowling
    ? overs <= bowlingOversLimits.max && (handicap?.wickets ?? 0) <= mostExtraWickets(setup)
    : isLevel(setup);
  return fitsFormat && players.every(({ strategy }) => !strategy || strategiesFor(setup).includes(strategy));
}

export const matchSetupSchema = v.pipe(fields, v.check(partsAgree));
