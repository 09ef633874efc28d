import * as v from 'valibot';
import { createActor, type SnapshotFrom } from 'xstate';
import { mapPair } from '../lists.ts';
import type { Game } from '../play/game.ts';
import type { Session } from '../play/session.ts';
import { leagueTally } from '../records/league.ts';
import { pair, storedName } from '../schemas.ts';
import { appealDie, bowlDie } from './dice.ts';
import { atTheCrease, leaderName, type Scorecard } from './innings.ts';
import { type CricketSetup, cricketMachine } from './machine.ts';
import { bigCricketMoment } from './moments.ts';
import { offersFrom } from './offers.ts';
import { battingResult, battingTerms } from './result.ts';

export type CricketState = SnapshotFrom<typeof cricketMachine>;
export type CricketSession = Session<CricketSetup, CricketState>;

/** The computer only rolls the Bowl Die, as `steady` does. */
const computersIn = ({ innings }: Scorecard) =>
  mapPair(innings, ({ isComputer }) => (isComputer ? 'steady' : undefined));

export const cricket: Game<CricketSetup, CricketState> = {
  kind: 'cricket',
  start: (setup) => createActor(cricketMachine, { input: setup }).start(),
  dice: [bowlDie, appealDie],
  choices: [],
  setupSchema: v.object({ names: pair(storedName), computers: v.optional(pair(v.boolean())) }),
  saveVersion: ({ computers }) => (computers ? 4 : undefined),
  opensOn: 'menu',
  shows: ['scores', 'records'],
  computer: {
    takesPart: ({ computers }) => computers?.includes(true) === true,
    hasTurn: ({ context }) => atTheCrease(context).isComputer === true,
    pickDie: () => bowlDie,
  },
  contest: { sides: ({ names }) => names, winner: ({ context }) => leaderName(context) },
  moments: { isBig: ({ context }, bests) => bigCricketMoment(context, bests) !== undefined },
  topScores: { offers: ({ context }) => offersFrom(context.innings) },
  records: leagueTally(battingTerms, ({ context }) => battingResult(context, computersIn(context))),
};
