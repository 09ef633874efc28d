import { appealDie, bowlDie, callsForAppeal, dismisses } from '../../../cricket/dice.ts';
import { rollDie, type Stream } from '../../../dice/stream.ts';
import { mapPair, range } from '../../../lists.ts';
import { slotCount } from '../../../scores/top-scores.ts';
import type { Case } from '../../questions/case.ts';
import { between, drawUntil, shuffled } from '../../questions/drawing.ts';
import { gameCases, tableOf, updateCases } from './cases.ts';
import { answerGame, type BallExample, type GameExample, type UpdateExample } from './examples.ts';

/** A short game, and the top scores as they stood before it. */
export interface CricketQuestion extends GameExample, UpdateExample {}

export const ballsInAGame = 6;
const highestTopScore = 20;

function drawGame(stream: Stream): GameExample {
  const ball = (): BallExample => {
    const { face } = rollDie(bowlDie, stream);
    return callsForAppeal(face) ? { face, verdict: rollDie(appealDie, stream).face } : { face };
  };
  const isWicket = ({ verdict }: BallExample) => verdict !== undefined && dismisses(verdict);
  const innings = (length: number) =>
    range(length, 1).map((nth) => drawUntil(ball, (each) => isWicket(each) === (nth === length)));
  const first = between(stream, 1, ballsInAGame - 1);
  return { balls: [innings(first), innings(ballsInAGame - first)] };
}

export const cricketCases: readonly Pick<Case<CricketQuestion>, 'name' | 'fits'>[] = [
  ...gameCases,
  ...updateCases,
];

/** The cases, shared out among four games so that those of one game can all hold at once. */
const casesOfEachGame = [
  ['player one wins', 'an appeal fails', 'out first ball', 'the first of two lowest is replaced'],
  [
    'player two wins, and bats on when ahead',
    'player two wins, and is entered first',
    'both enter',
    'the lowest is not in the last slot',
  ],
  ['a win by 1 run', 'a ball scores 0', 'equalling the lowest is not enough'],
  ['a draw', 'a draw, with room for one'],
];

/** Some games fit no table, so a game is drawn again after this many tables. */
const tablesForAGame = 40;

function cricketQuestion(names: readonly string[], stream: Stream): CricketQuestion {
  const fitsAll = <Example>(cases: readonly Case<Example>[]) => {
    const wanted = cases.filter(({ name }) => names.includes(name));
    return (example: Example) => wanted.every(({ fits }) => fits(example));
  };
  const drawTable = () => tableOf(...range(slotCount).map(() => between(stream, 1, highestTopScore)));
  for (;;) {
    const game = drawUntil(() => drawGame(stream), fitsAll(gameCases));
    const runs = mapPair(answerGame(game), (innings) => innings.runs);
    const update = range(tablesForAGame)
      .map(() => ({ table: drawTable(), runs }))
      .find(fitsAll(updateCases));
    if (update) return { ...game, ...update };
  }
}

export const cricketQuestions = (stream: Stream) =>
  shuffled(casesOfEachGame, stream).map((names) => cricketQuestion(names, stream));
