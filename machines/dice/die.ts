export type Shot = 'block' | 'bat' | 'slog';
export type BallFace = number | 'OUT';
export type Verdict = 'NOT OUT' | 'CAUGHT' | 'LBW' | 'BOWLED';

export type BallRoll = { readonly type: 'BALL'; readonly shot: Shot; readonly face: BallFace };
export type AppealRoll = { readonly type: 'APPEAL'; readonly face: Verdict };
export type NumberRoll =
  | { readonly type: 'D4'; readonly face: number }
  | { readonly type: 'D6'; readonly face: number }
  | { readonly type: 'D12'; readonly face: number };

/** The only kind of event that a game's statechart receives. A player's choice is a choice of die. */
export type Roll = BallRoll | AppealRoll | NumberRoll;

/** A die is its equally likely sides, and each side is the event that it sends. */
export interface Die<R extends Roll = Roll> {
  readonly name: string;
  readonly sides: readonly R[];
}

/** One side for each different face. */
export function distinctSides<R extends Roll>({ sides }: Die<R>): R[] {
  return sides.filter((side, index) => sides.findIndex(({ face }) => face === side.face) === index);
}

export function chanceOf<R extends Roll>({ sides }: Die<R>, happens: (face: R['face']) => boolean): number {
  return sides.filter(({ face }) => happens(face)).length / sides.length;
}
