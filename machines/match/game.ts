import { createActor, type SnapshotFrom } from 'xstate';
import { appealDie } from '../cricket/dice.ts';
import { atTheCrease, awaitsVerdict, leaderName } from '../cricket/innings.ts';
import { battingResult, battingTerms } from '../cricket/result.ts';
import { mapPair } from '../lists.ts';
import type { Game } from '../play/game.ts';
import type { Session } from '../play/session.ts';
import { leagueTally } from '../records/league.ts';
import { needsPair, pairDice, pairs } from './bowling.ts';
import { matchMachine } from './machine.ts';
import { bigMatchMoment } from './moments.ts';
import { shotFor } from './odds.ts';
import { pairFrom } from './opponents.ts';
import { isLevel, type MatchSetup, matchSetupSchema, shotDice, shots } from './rules.ts';
import { tiesFor } from './ties.ts';

export type MatchState = SnapshotFrom<typeof matchMachine>;
export type MatchSession = Session<MatchSetup, MatchState>;

const computersIn = ({ players }: MatchSetup) => mapPair(players, ({ strategy }) => strategy);

/** In a match with bowling, both sides are choosing whenever no die is waiting to be rolled. */
export const isChoosingPair = ({ context, status }: MatchState) =>
  status === 'active' && needsPair(context) && !awaitsVerdict(atTheCrease(context));

const hasComputer = ({ players }: MatchSetup) => players.some(({ strategy }) => strategy);

function saveVersion({ bowling, headStart, players }: MatchSetup): number | undefined {
  if (headStart || players.some(({ strategy }) => strategy === 'mystery')) return 4;
  return bowling ? 3 : undefined;
}

export const match: Game<MatchSetup, MatchState> = {
  kind: 'match',
  start: (setup) => createActor(matchMachine, { input: setup }).start(),
  dice: [...shots.map((shot) => shotDice[shot]), appealDie, ...pairDice],
  choices: pairs,
  setupSchema: matchSetupSchema,
  saveVersion,
  opensOn: 'setUp',
  shows: ['records'],
  picking: {
    // A batter keeps their own last shot, and a new one starts on Bat.
    usualDie: ({ context }) => shotDice[atTheCrease(context).balls.last?.shot ?? 'bat'],
    hint: 'Write a shot as slog:6; a bare face is Bat.',
    choiceFrom: (state, sealed, seed) =>
      isChoosingPair(state) ? pairFrom(state.context, sealed, seed) : undefined,
  },
  computer: {
    takesPart: hasComputer,
    // The computer has a part in every pair, so no undo can take back a choice that it has shown.
    hasTurn: (state) =>
      isChoosingPair(state)
        ? hasComputer(state.context)
        : state.context.players[state.context.batting].strategy !== undefined,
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
  moments: { isBig: ({ context }, bests) => !context.pair && bigMatchMoment(context, bests) !== undefined },
  records: {
    ...leagueTally(battingTerms, ({ context }: MatchState) => battingResult(context, computersIn(context))),
    apart: { kind: 'handicap', includes: ({ context }) => !isLevel(context) },
  },
};
