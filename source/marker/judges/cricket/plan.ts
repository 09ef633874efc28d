import {
  appealDie,
  type BallFace,
  bowlDie,
  callsForAppeal,
  runsFor,
  type Verdict,
} from '../../../../machines/cricket/dice.ts';
import type { Die } from '../../../../machines/dice/die.ts';
import { legendOf } from '../../../../machines/dice/legend.ts';
import { bothSides, mapPair, type Pair, range, sum } from '../../../../machines/lists.ts';
import { type Slots, shippedSlots } from '../../../../machines/scores/top-scores.ts';

// A plan is what a user means to do at the skeleton's menu, and what the dice will show.

/** One exercise adds this face to the Appeal Die, so any program may have it. */
export const runOut = 'RUN OUT';
export type Appeal = Verdict | typeof runOut;
export const classicAppeals = appealDie.sides.map(({ face }) => face);

export type DieThrow =
  { readonly type: 'ball'; readonly face: BallFace } | { readonly type: 'appeal'; readonly face: Appeal };
export type Move =
  | DieThrow
  | { readonly type: 'referral'; readonly isTaken: boolean }
  /** It is typed in place of a real die's face, and must count for nothing. */
  | { readonly type: 'mistake'; readonly text: string };

export interface Game {
  readonly type: 'virtual' | 'real';
  readonly names: Pair<string>;
  readonly moves: Pair<readonly Move[]>;
}

export type MenuAction =
  | Game
  | { readonly type: 'load'; readonly isConfirmed: boolean }
  | { readonly type: 'display' | 'save' | 'reset' | 'quit' }
  | { readonly type: 'mistake'; readonly text: string };

export interface SittingPlan {
  /** What the score file holds at the start. */
  readonly file: Slots;
  readonly actions: readonly MenuAction[];
}

/** The briefs fix these numbers, so that no two exercises want the same one. */
export const menuNumbers = { virtual: 1, real: 2, load: 3, display: 4, save: 5, reset: 6, quit: 9 } as const;

export const load: MenuAction = { type: 'load', isConfirmed: true };
export const display: MenuAction = { type: 'display' };
export const quit: MenuAction = { type: 'quit' };

export const firstPair: Pair<string> = ['Asha', 'Femi'];
export const secondPair: Pair<string> = ['Nina', 'Omar'];
export const playerNames = [...firstPair, ...secondPair, 'Ricky'];
/** A program may be strict about a typed name, so this one is only ever in the score file. */
export const nameWithSpace = 'Jo Ann';
export const knownNames = [...shippedSlots.map(({ name }) => name), ...playerNames, nameWithSpace];

export const ball = (face: BallFace): Move => ({ type: 'ball', face });
export const appeal = (face: Appeal): Move => ({ type: 'appeal', face });
export const mistake = (text: string) => ({ type: 'mistake', text }) as const;
export const declined: Move = { type: 'referral', isTaken: false };
export const referred = (verdict: Appeal): Move[] => [{ type: 'referral', isTaken: true }, appeal(verdict)];

/** A number is a ball that scores. A verdict is an OUT, and what the Appeal Die then shows. */
export type Innings = readonly (number | Appeal | Move)[];

export const movesIn = (innings: Innings) =>
  innings.flatMap((each) => {
    if (typeof each === 'object') return each;
    return typeof each === 'number' ? ball(each) : [ball('OUT'), appeal(each)];
  });

const playing =
  (type: Game['type']) =>
  (first: Innings, second: Innings, names = firstPair): Game => ({
    type,
    names,
    moves: [movesIn(first), movesIn(second)],
  });
export const realGame = playing('real');
/** A pupil's Bowl Die may have its faces in any order, so a virtual innings scores only with `everyScore`. */
export const virtualGame = playing('virtual');

export const isGame = (action: MenuAction): action is Game => 'moves' in action;
export const isThrow = (move: Move): move is DieThrow => 'face' in move;

/** Whether this step does nothing that the skeleton cannot do. */
export function isSkeletons(step: MenuAction | Move): boolean {
  if (step.type === 'referral') return !step.isTaken;
  if (step.type === 'load') return step.isConfirmed;
  return step.type === 'appeal' ? step.face !== runOut : !['mistake', 'save', 'reset'].includes(step.type);
}

export const runsIn = ({ moves }: Game) =>
  mapPair(moves, (each) => sum(each.map((move) => (move.type === 'ball' ? runsFor(move.face) : 0))));

const facesByPips = (die: Die) =>
  legendOf(die)
    .sort((one, other) => sum(one.pips) - sum(other.pips))
    .map(({ roll }) => roll.face);

/** What an ordinary die's faces stand for, from 1 up. */
export const realFaces = { ball: facesByPips(bowlDie), appeal: [...facesByPips(appealDie), runOut] };
export const pipsFor = ({ type, face }: DieThrow) => realFaces[type].indexOf(face) + 1;

export const everyScore = bowlDie.sides.flatMap(({ face }) => (callsForAppeal(face) ? [] : face));

/** Real dice score exactly `runs`, by the highest faces unless `pick` chooses. Virtual dice score the nearest that they can. */
export function ballsFor(
  type: Game['type'],
  runs: number,
  pick = (faces: number[]) => Math.max(...faces),
): number[] {
  if (type === 'virtual') return range(Math.round(runs / sum(everyScore))).flatMap(() => everyScore);
  if (runs === 0) return [];
  const face = pick(everyScore.filter((each) => each <= runs));
  return [face, ...ballsFor(type, runs - face, pick)];
}

export const quoted = (text: string) => (text === '' ? 'an empty line' : `"${text}"`);

function moveInWords(move: Move): string {
  if (move.type === 'referral') return move.isTaken ? 'refers it' : 'does not refer it';
  return move.type === 'mistake' ? `types ${quoted(move.text)}` : String(move.face);
}

export const tableInWords = (slots: Slots) =>
  slots.map(({ name, score }) => (score > 0 ? `${name} ${score}` : 'an empty slot')).join(', ');

function actionInWords(action: MenuAction): string {
  if (isGame(action)) {
    const innings = bothSides.map(
      (side) => `${action.names[side]}: ${action.moves[side].map(moveInWords).join(', ')}.`,
    );
    return `Play with ${action.type} dice. ${innings.join(' ')}`;
  }
  if (action.type === 'mistake') return `Type ${quoted(action.text)} at the menu.`;
  const choice = `Choose ${menuNumbers[action.type]}`;
  return action.type === 'load' && !action.isConfirmed
    ? `${choice}, and answer N.`
    : `${choice} to ${action.type}.`;
}

export function planInWords({ file, actions }: SittingPlan): string {
  const start = actions.some(({ type }) => type === 'load' || type === 'save') && tableInWords(file);
  return `${start ? `The score file has ${start}. ` : ''}${actions.map(actionInWords).join(' ')}`;
}
