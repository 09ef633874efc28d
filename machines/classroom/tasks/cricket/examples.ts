import type { BallFace, Verdict } from '../../../cricket/dice.ts';
import { faceBall, hearAppeal, type Innings, openInnings } from '../../../cricket/innings.ts';
import { offerGame } from '../../../cricket/offers.ts';
import { mapPair, type Pair } from '../../../lists.ts';
import { defaultPlayers } from '../../../names.ts';
import type { Slots, TableAfterGame } from '../../../scores/top-scores.ts';

// An example is what the task is given. Its answer always comes from the game's own rules.

/** A face of the Bowl Die. OUT comes with the face of the Appeal Die. */
export interface BallExample {
  readonly face: BallFace;
  readonly verdict?: Verdict;
}

export interface GameExample {
  readonly balls: Pair<readonly BallExample[]>;
}

export function inningsOf(name: string, balls: readonly BallExample[]): Innings {
  return balls.reduce((innings, { face, verdict }) => {
    const bowled = faceBall(innings, { shot: 'bat', face });
    return verdict ? hearAppeal(bowled, verdict) : bowled;
  }, openInnings(name));
}

export const answerGame = ({ balls }: GameExample, names = defaultPlayers): Pair<Innings> =>
  mapPair(balls, (each, side) => inningsOf(names[side], each));

export interface UpdateExample {
  readonly table: Slots;
  readonly runs: Pair<number>;
}

export function answerUpdate({ table, runs }: UpdateExample, names = defaultPlayers): TableAfterGame {
  return offerGame(
    table,
    mapPair(names, (name, side) => ({ ...openInnings(name), runs: runs[side] })),
  );
}
