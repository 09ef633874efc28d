import type { NumberRoll } from '../dice/numbered.ts';
import type { History } from '../history.ts';
import { bothSides, mapPair, range, type Side } from '../lists.ts';
import type { Move } from '../play/game.ts';
import { recruitCount } from './road.ts';
import { challenge, heroSide, keepRecruit, letStand, payToThrowAgain, type Run } from './rules.ts';

// Saved games hold these words, so they must never change.

export type GauntletChoice = { readonly word: string } & (
  | { readonly type: 'KEEP'; readonly recruit: number }
  | { readonly type: 'CHALLENGE'; readonly side: Side }
  | { readonly type: 'THROW_AGAIN'; readonly side: Side }
  | { readonly type: 'STAND' }
  | { readonly type: 'WALK_ON' }
);

export type GauntletMove = GauntletChoice | NumberRoll;

export const keep = range(recruitCount).map(
  (recruit): GauntletChoice => ({ type: 'KEEP', recruit, word: `recruit:${recruit + 1}` }),
);
export const challenges = mapPair(
  bothSides,
  (side): GauntletChoice => ({ type: 'CHALLENGE', side, word: `foe:${side + 1}` }),
);
export const throwAgain = mapPair(
  bothSides,
  (side): GauntletChoice => ({ type: 'THROW_AGAIN', side, word: side === heroSide ? 'mine' : 'theirs' }),
);
export const stand: GauntletChoice = { type: 'STAND', word: 'stand' };
export const walkOn: GauntletChoice = { type: 'WALK_ON', word: 'on' };

/** The order matters: of equal choices perfect play takes the earliest, and rolling on takes the first on offer. */
export const choices = [...keep, ...challenges, stand, ...throwAgain, walkOn];

/** The choice is `undefined` if the log's last move was a roll. */
export const choiceIn = ({ last }: History<Move>) => choices.find((choice) => choice === last);

export function afterChoice(run: Run, choice: GauntletChoice): Run {
  switch (choice.type) {
    case 'KEEP':
      return keepRecruit(run, choice.recruit);
    case 'CHALLENGE':
      return challenge(run, choice.side);
    case 'THROW_AGAIN':
      return payToThrowAgain(run, choice.side);
    case 'STAND':
      return letStand(run);
    case 'WALK_ON':
      return run;
  }
}
