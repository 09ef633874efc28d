import { chanceOf, type Die, distinctSides, faceWord } from '../dice/die.ts';

export type Shot = 'block' | 'bat' | 'slog';
export type BallFace = number | 'OUT';
export type Verdict = 'NOT OUT' | 'CAUGHT' | 'LBW' | 'BOWLED';

export type BallRoll = {
  readonly type: 'BALL';
  readonly shot: Shot;
  readonly face: BallFace;
  readonly word: string;
};
export type AppealRoll = { readonly type: 'APPEAL'; readonly face: Verdict; readonly word: string };
export type CricketRoll = BallRoll | AppealRoll;

/** A bare face means Bat, so the rolls of a classic game name no shots. */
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
  /** Every way to survive the ball. An appeal that fails scores 0. */
  readonly scores: readonly { readonly runs: number; readonly chance: number }[];
}

/** What one ball comes to, with its appeal heard. */
export function ballOdds(die: Die<BallRoll>): BallOdds {
  const wicket = chanceOf(die, callsForAppeal) * chanceAppealSucceeds;
  const possibleRuns = new Set(distinctSides(die).map(({ face }) => runsFor(face)));
  const scores = [...possibleRuns].map((runs) => ({
    runs,
    chance: chanceOf(die, (face) => runsFor(face) === runs) - (runs === 0 ? wicket : 0),
  }));
  return { wicket, scores };
}
