import { attributeFrom, baseAttribute } from '../characters/rules.ts';
import type { Verdict } from '../cricket/dice.ts';
import { lead, leader } from '../cricket/innings.ts';
import { numberedDice } from '../dice/numbered.ts';
import { at, otherSide, type Pair, type Side } from '../lists.ts';
import { shippedSlots } from '../scores/top-scores.ts';
import {
  type AttributeExample,
  type Attributes,
  answerGame,
  answerRound,
  answerUpdate,
  type BallExample,
  type GameExample,
  type RoundAnswer,
  type RoundExample,
  type ThrowExample,
  type UpdateExample,
} from './examples.ts';

// The one list of cases. It feeds the worksheets, Practise, the marker and the tables of docs/algorithms.md.

export interface Case<Example> {
  readonly name: string;
  readonly kind: 'normal' | 'boundary';
  /** Whether any example is of this case. */
  readonly fits: (example: Example) => boolean;
  readonly example: Example;
}

const caseOfKind =
  (kind: Case<unknown>['kind']) =>
  <Example>(name: string, example: NoInfer<Example>, fits: (example: Example) => boolean): Case<Example> => ({
    name,
    kind,
    fits,
    example,
  });
const normal = caseOfKind('normal');
const boundary = caseOfKind('boundary');

export const throwCases: readonly Case<ThrowExample>[] = [
  normal('a middle face', { sides: 6, score: 3 }, ({ sides, score }) => score > 1 && score < sides),
  boundary('the lowest face', { sides: 4, score: 1 }, ({ score }) => score === 1),
  ...numberedDice.map(({ name, sides: { length } }) =>
    boundary<ThrowExample>(
      `the highest face of the ${name}`,
      { sides: length, score: length },
      ({ sides, score }) => sides === length && score === length,
    ),
  ),
];

/** The part of the division that is dropped. */
const fraction = ({ d12, d4 }: AttributeExample) => (d12 % d4) / d4;
const isFraction = (example: AttributeExample) => example.d12 > example.d4 && fraction(example) > 0;

export const attributeCases: readonly Case<AttributeExample>[] = [
  normal(
    'it divides exactly',
    { d12: 8, d4: 2 },
    (dice) => dice.d12 > dice.d4 && dice.d4 > 1 && !fraction(dice),
  ),
  normal(
    'a small fraction is dropped',
    { d12: 10, d4: 3 },
    (dice) => isFraction(dice) && fraction(dice) < 0.5,
  ),
  normal(
    'a large fraction is dropped',
    { d12: 11, d4: 4 },
    (dice) => isFraction(dice) && fraction(dice) > 0.5,
  ),
  boundary('a half is dropped', { d12: 11, d4: 2 }, (dice) => isFraction(dice) && fraction(dice) === 0.5),
  boundary('the dice are equal', { d12: 3, d4: 3 }, ({ d12, d4 }) => d12 === d4),
  boundary('nothing is added', { d12: 3, d4: 4 }, ({ d12, d4 }) => attributeFrom(d12, d4) === baseAttribute),
  boundary('the highest value', { d12: 12, d4: 1 }, ({ d12, d4 }) => d12 === 12 && d4 === 1),
];

interface WonRound extends RoundAnswer {
  readonly winner: Side;
  /** Both characters as they were before the round. */
  readonly won: Attributes;
  readonly lost: Attributes;
  /** The loser's attributes less the modifiers, before either is stopped at 0. */
  readonly left: Attributes;
}

const whenWon = (test: (round: WonRound) => boolean) => (example: RoundExample) => {
  const answer = answerRound(example);
  const { winner, modifiers } = answer;
  if (winner === undefined) return false;
  const lost = example.characters[otherSide(winner)];
  const left = { strength: lost.strength - modifiers.strength, skill: lost.skill - modifiers.skill };
  return test({ ...answer, winner, won: example.characters[winner], lost, left });
};

/** Both modifiers count, and they differ, so that one used for the other shows. */
const bothCount = ({ modifiers: { strength, skill } }: RoundAnswer) =>
  strength > 0 && skill > 0 && strength !== skill;
const isPlain = (round: WonRound) => bothCount(round) && round.left.strength > 1 && round.left.skill > 0;
const strongerWins = (side: Side) =>
  whenWon((round) => isPlain(round) && round.winner === side && round.won.strength > round.lost.strength);
const weakerWins = whenWon(
  (round) => isPlain(round) && round.won.strength < round.lost.strength && round.won.skill < round.lost.skill,
);

const round = (first: Pair<number>, second: Pair<number>, throws: Pair<number>): RoundExample => ({
  characters: [
    { strength: first[0], skill: first[1] },
    { strength: second[0], skill: second[1] },
  ],
  throws,
});

/**
 * In each example, no attribute before or after the round equals another, a throw or a difference, unless the
 * case demands it. So a number in a program's output can be tied to its owner.
 */
export const roundCases: readonly Case<RoundExample>[] = [
  normal('player one wins', round([38, 29], [20, 16], [6, 4]), strongerWins(0)),
  normal('player two wins', round([21, 12], [34, 30], [1, 5]), strongerWins(1)),
  normal('the weaker wins', round([14, 20], [38, 33], [5, 3]), weakerWins),
  boundary('a tie', round([31, 26], [14, 15], [4, 4]), (example) => {
    const answer = answerRound(example);
    return answer.winner === undefined && bothCount(answer);
  }),
  boundary(
    'a strength gap of 4',
    round([24, 33], [20, 16], [6, 2]),
    whenWon(({ gaps, modifiers, left }) => gaps.strength === 4 && modifiers.skill > 0 && left.skill > 0),
  ),
  boundary(
    'a strength gap of 5',
    round([18, 12], [23, 31], [2, 6]),
    whenWon((round) => round.gaps.strength === 5 && isPlain(round)),
  ),
  boundary(
    "a survivor's skill stops at 0",
    round([33, 49], [20, 7], [5, 3]),
    whenWon(({ left }) => left.skill < 0 && left.strength > 1),
  ),
  boundary(
    'the loser lives on strength 1',
    round([8, 16], [45, 29], [3, 6]),
    whenWon(({ left, modifiers }) => left.strength === 1 && modifiers.strength > 0 && left.skill > 0),
  ),
  boundary(
    'a death at exactly 0',
    round([44, 31], [7, 18], [6, 3]),
    whenWon(({ left }) => left.strength === 0 && left.skill > 0),
  ),
  boundary(
    'a death below 0',
    round([7, 18], [49, 31], [3, 5]),
    whenWon(({ left }) => left.strength < 0 && left.skill > 0),
  ),
];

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
