import type { Verdict } from '../../../cricket/dice.ts';
import { lead, leader } from '../../../cricket/innings.ts';
import { at } from '../../../lists.ts';
import { shippedSlots } from '../../../scores/top-scores.ts';
import { boundary, type Case, normal } from '../../questions/case.ts';
import {
  answerGame,
  answerUpdate,
  type BallExample,
  type GameExample,
  type UpdateExample,
} from './examples.ts';

/** A number is a ball that scores. A verdict is an OUT, and what the Appeal Die then showed. */
const balls = (...faces: readonly (number | Verdict)[]): BallExample[] =>
  faces.map((face) => (typeof face === 'number' ? { face } : { face: 'OUT', verdict: face }));
const game = (first: BallExample[], second: BallExample[]): GameExample => ({ balls: [first, second] });

const isScoring = ({ face }: BallExample) => typeof face === 'number' && face > 0;
const scoresAfter = (happens: (ball: BallExample) => boolean) => (example: GameExample) =>
  example.balls.some((innings) =>
    innings.some((ball, index) => happens(ball) && innings.slice(index).some(isScoring)),
  );

/** Player two was already ahead before the last ball that scored. */
function batsOn({ balls: [first, second] }: GameExample): boolean {
  const earlier = second.slice(0, Math.max(0, second.findLastIndex(isScoring)));
  return leader(answerGame({ balls: [first, earlier] })) === 1;
}

export const gameCases: readonly Case<GameExample>[] = [
  normal(
    'player one wins',
    game(balls(4, 6, 'LBW'), balls(2, 'CAUGHT')),
    (each) => leader(answerGame(each)) === 0,
  ),
  normal('player two wins, and bats on when ahead', game(balls(1, 'LBW'), balls(6, 4, 'BOWLED')), batsOn),
  normal(
    'an appeal fails',
    game(balls(2, 'NOT OUT', 4, 'CAUGHT'), balls(4, 'BOWLED')),
    scoresAfter(({ verdict }) => verdict === 'NOT OUT'),
  ),
  normal(
    'a ball scores 0',
    game(balls(2, 'BOWLED'), balls(0, 6, 'LBW')),
    scoresAfter(({ face }) => face === 0),
  ),
  boundary('out first ball', game(balls('CAUGHT'), balls(4, 'LBW')), (each) =>
    each.balls.some(({ length }) => length === 1),
  ),
  boundary('a win by 1 run', game(balls(1, 'LBW'), balls(2, 'LBW')), (each) => lead(answerGame(each)) === 1),
  boundary('a draw', game(balls(4, 'LBW'), balls(2, 2, 'CAUGHT')), (each) => lead(answerGame(each)) === 0),
];

/** The shipped table's names, with other scores. */
export const tableOf = (...scores: readonly number[]) =>
  shippedSlots.map(({ name }, slot) => ({ name, score: at(scores, slot) }));

const entering = (example: UpdateExample) => answerUpdate(example).entered.length;
const lowestFirst = ({ table }: UpdateExample) =>
  table.map(({ score }) => score).sort((one, other) => one - other);
const isDraw = ({ runs }: UpdateExample) => runs[0] === runs[1];

export const updateCases: readonly Case<UpdateExample>[] = [
  normal('both enter', { table: shippedSlots, runs: [10, 4] }, (each) => entering(each) === 2),
  normal(
    'the lowest is not in the last slot',
    { table: tableOf(12, 3, 45, 8), runs: [2, 10] },
    (each) => entering(each) > 0 && each.table.at(-1)?.score !== lowestFirst(each)[0],
  ),
  boundary(
    'equalling the lowest is not enough',
    { table: shippedSlots, runs: [1, 0] },
    (each) => Math.max(...each.runs) === lowestFirst(each)[0],
  ),
  boundary(
    'the first of two lowest is replaced',
    { table: tableOf(12, 5, 45, 5), runs: [8, 4] },
    (each) => entering(each) === 1 && lowestFirst(each)[0] === lowestFirst(each)[1],
  ),
  boundary(
    'player two wins, and is entered first',
    { table: shippedSlots, runs: [2, 6] },
    (each) => each.runs[1] > each.runs[0] && each.runs[0] > at(lowestFirst(each), 0),
  ),
  boundary(
    'a draw, with room for one',
    { table: shippedSlots, runs: [2, 2] },
    (each) => isDraw(each) && entering(each) === 1,
  ),
];
