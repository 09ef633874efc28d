import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { appealDie, bowlDie, callsForAppeal, dismisses } from '../cricket/dice.ts';
import { d4, d6, d12 } from '../dice/numbered.ts';
import { rollDie, type Stream } from '../dice/stream.ts';
import { bothSides, mapPair, range } from '../lists.ts';
import { slotCount } from '../scores/top-scores.ts';
import { attributeCases, type Case, gameCases, roundCases, tableOf, updateCases } from './cases.ts';
import {
  type AttributeExample,
  answerGame,
  type BallExample,
  type GameExample,
  type RoundExample,
  type UpdateExample,
} from './examples.ts';

// Plain rolls seldom meet a hard case, so each question is drawn again until it fits the case that it is for.

const between = (stream: Stream, least: number, most: number) => uniformInt(stream, least, most);

function drawUntil<T>(draw: () => T, fits: (drawn: T) => boolean): T {
  let drawn = draw();
  while (!fits(drawn)) drawn = draw();
  return drawn;
}

function shuffled<T>(items: readonly T[], stream: Stream): T[] {
  const mixed: T[] = [];
  for (const item of items) mixed.splice(between(stream, 0, mixed.length), 0, item);
  return mixed;
}

const attributesOnASheet = 12;

/** One of every case, and then others that are not yet there. */
export function attributeQuestions(stream: Stream): AttributeExample[] {
  const draw = () => ({ d12: rollDie(d12, stream).face, d4: rollDie(d4, stream).face });
  const drawn = attributeCases.map(({ fits }) => drawUntil(draw, fits));
  const isNew = (dice: AttributeExample) => !drawn.some(({ d12, d4 }) => d12 === dice.d12 && d4 === dice.d4);
  while (drawn.length < attributesOnASheet) drawn.push(drawUntil(draw, isNew));
  return shuffled(drawn, stream);
}

/** Small enough to work out in the head. */
const largestAttribute = 40;

export function roundQuestions(stream: Stream): RoundExample[] {
  const attribute = () => between(stream, 1, largestAttribute);
  const draw = () => ({
    characters: mapPair(bothSides, () => ({ strength: attribute(), skill: attribute() })),
    throws: mapPair(bothSides, () => rollDie(d6, stream).face),
  });
  return shuffled(roundCases, stream).map(({ fits }) => drawUntil(draw, fits));
}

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

const cricketCases: readonly Pick<Case<CricketQuestion>, 'name' | 'fits'>[] = [...gameCases, ...updateCases];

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

/** Some games fit no table, so a game is given up after this many. */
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

const namesIn =
  <Example>(cases: readonly Pick<Case<Example>, 'name' | 'fits'>[]) =>
  (example: Example) =>
    cases.filter(({ fits }) => fits(example)).map(({ name }) => name);

/** The names of the cases that a question meets. */
export const casesOfAttribute = namesIn(attributeCases);
export const casesOfRound = namesIn(roundCases);
export const casesOfCricket = namesIn(cricketCases);

/** A set of questions for each pupil, no two alike. More pupils leave the earlier sets as they were. */
export function questionsForEach<Questions>(pupils: number, draw: () => Questions): Questions[] {
  const sets = new Map<string, Questions>();
  while (sets.size < pupils) {
    const questions = draw();
    sets.set(JSON.stringify(questions), questions);
  }
  return [...sets.values()];
}
