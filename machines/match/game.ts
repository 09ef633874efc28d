import * as v from 'valibot';
import { createActor, type SnapshotFrom } from 'xstate';
import { appealDie } from '../cricket/dice.ts';
import { atTheCrease, leaderName } from '../cricket/innings.ts';
import { battingResult, battingTerms } from '../cricket/result.ts';
import { mapPair } from '../lists.ts';
import type { Game } from '../play/game.ts';
import type { Session } from '../play/session.ts';
import { leagueTally } from '../records/league.ts';
import { pair, storedName, within } from '../schemas.ts';
import { matchMachine } from './machine.ts';
import { bigMatchMoment } from './moments.ts';
import { shotFor } from './odds.ts';
import { type MatchSetup, oversLimits, shotDice, shots, strategies, wicketsLimits } from './rules.ts';
import { tiesFor } from './ties.ts';

export type MatchState = SnapshotFrom<typeof matchMachine>;
export type MatchSession = Session<MatchSetup, MatchState>;

/** A match between two computers stays out of the records. */
function matchResult({ context }: MatchState) {
  const computers = mapPair(context.players, ({ strategy }) => strategy);
  return computers.includes(undefined) ? battingResult(context, computers) : undefined;
}

export const match: Game<MatchSetup, MatchState> = {
  kind: 'match',
  start: (setup) => createActor(matchMachine, { input: setup }).start(),
  dice: [...shots.map((shot) => shotDice[shot]), appealDie],
  choices: [],
  setupSchema: v.object({
    overs: within(oversLimits),
    wickets: within(wicketsLimits),
    players: pair(v.object({ name: storedName, strategy: v.optional(v.picklist(strategies)) })),
    byToss: v.optional(v.boolean()),
  }),
  canStopEarly: false,
  opensOn: 'setUp',
  shows: ['records'],
  picking: {
    // A batter keeps their own last shot, and a new one starts on Bat.
    usualDie: ({ context }) => shotDice[atTheCrease(context).balls.last?.shot ?? 'bat'],
    hint: 'Write a shot as slog:6; a bare face is Bat.',
  },
  computer: {
    takesPart: ({ players }) => players.some(({ strategy }) => strategy),
    hasTurn: ({ context }) => context.players[context.batting].strategy !== undefined,
    pickDie: ({ context }) =>
      shotDice[shotFor(context.players[context.batting].strategy ?? 'steady', context)],
  },
  solver: {
    *steps({ context }) {
      const ties = tiesFor(context);
      while (!ties.solved) yield ties.step();
    },
  },
  contest: {
    sides: ({ players }) => players.map(({ name }) => name),
    winner: ({ context }) => leaderName(context),
  },
  moments: { isBig: ({ context }, bests) => bigMatchMoment(context, bests) !== undefined },
  topScores: undefined,
  roster: undefined,
  records: leagueTally(battingTerms, matchResult),
};
