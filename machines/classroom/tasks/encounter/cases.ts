import { otherSide, type Pair, type Side } from '../../../lists.ts';
import { boundary, type Case, normal } from '../../questions/case.ts';
import { type Attributes, answerRound, type RoundAnswer, type RoundExample } from './examples.ts';

interface WonRound extends RoundAnswer {
  readonly winner: Side;
  /** Both characters as they were before the round. */
  readonly won: Attributes;
  readonly lost: Attributes;
  /** The loser's attributes minus the modifiers, which may be below 0. */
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

/** Both modifiers are above 0 and differ, so a program that uses one for the other is caught. */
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
