import { chanceOf, type Die, distinctSides, faceWord } from '../dice/die.ts';

export type Shot = 'block' | 'bat' | 'slog';
/** A delivery is the bowler's choice of ball, which only a match with bowling has. */
export type Delivery = 'yorker' | 'spinner' | 'bouncer';
export type BallFace = number | 'OUT';
export type Verdict = 'NOT OUT' | 'CAUGHT' | 'LBW' | 'BOWLED';

export type BallRoll = {
  readonly type: 'BALL';
  readonly shot: Shot;
  readonly delivery?: Delivery;
  readonly face: BallFace;
  readonly word: string;
};
export type AppealRoll = { readonly type: 'APPEAL'; readonly face: Verdict; readonly word: string };
export type CricketRoll = BallRoll | AppealRoll;

/** The Bat die's faces are written without a shot's name, so that a classic game's rolls need none. */
export function ballDie(name: string, shot: Shot, faces: readonly BallFace[]): Die<BallRoll> {
  const prefix = shot === 'bat' ? '' : `${shot}:`;
  return { name, sides: faces.map((face) => ({ type: 'BALL', shot, face, word: prefix + faceWord(face) })) };
}

export const bowlDie = ballDie('Bowl Die', 'bat', [0, 1, 2, 4, 6, 'OUT']);

const verdicts: readonly Verdict[] = ['NOT OUT', 'CAUGHT', 'LBW', 'BOWLED'];
export const appealDie: Die<AppealRoll> = {
  name: 'Appeal Die',
  sides: verdicts.map((face) => ({ type: 'APPEAL', face, word: faceWord(face) })),
};

export const callsForAppeal = (face: BallFace) => face === 'OUT';
export const runsFor = (face: BallFace) => (callsForAppeal(face) ? 0 : face);
export const mostRunsFrom = ({ sides }: Die<BallRoll>) => Math.max(...sides.map(({ face }) => runsFor(face)));
export const dismisses = (verdict: Verdict) => verdict !== 'NOT OUT';

export const chanceAppealSucceeds = chanceOf(appealDie, dismisses);

export interface BallOdds {
  readonly wicket: number;
  /** These are all the ways to survive the ball. An appeal that fails counts as a score of 0. */
  readonly scores: readonly { readonly runs: number; readonly chance: number }[];
}

/** The odds include the appeal that may follow the ball, so callers need not handle appeals. */
export function ballOdds(die: Die<BallRoll>): BallOdds {
  const wicket = chanceOf(die, callsForAppeal) * chanceAppealSucceeds;
  const possibleRuns = new Set(distinctSides(die).map(({ face }) => runsFor(face)));
  const scores = [...possibleRuns].map((runs) => ({
    runs,
    chance: chanceOf(die, (face) => runsFor(face) === runs) - (runs === 0 ? wicket : 0),
  }));
  return { wicket, scores };
}
