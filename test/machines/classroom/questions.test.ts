import { describe, expect, it } from 'vitest';
import { questionsForEach } from '../../../machines/classroom/questions/drawing.ts';
import { attributeCases } from '../../../machines/classroom/tasks/characters/cases.ts';
import { attributeQuestions } from '../../../machines/classroom/tasks/characters/questions.ts';
import { gameCases, updateCases } from '../../../machines/classroom/tasks/cricket/cases.ts';
import { cricketQuestions } from '../../../machines/classroom/tasks/cricket/questions.ts';
import { roundCases } from '../../../machines/classroom/tasks/encounter/cases.ts';
import { roundQuestions } from '../../../machines/classroom/tasks/encounter/questions.ts';
import { createStream } from '../../../machines/dice/stream.ts';
import { range } from '../../../machines/lists.ts';

const seeds = range(20, 1);

describe.each([
  { what: 'attributes', draw: attributeQuestions, cases: attributeCases, length: 12 },
  { what: 'rounds', draw: roundQuestions, cases: roundCases, length: 10 },
  { what: 'cricket', draw: cricketQuestions, cases: [...gameCases, ...updateCases], length: 4 },
])('a set of questions on $what', ({ draw, cases, length }) => {
  it('meets every case, and is as long as the next', () => {
    for (const seed of seeds) {
      const questions = draw(createStream(seed));
      expect(questions).toHaveLength(length);
      expect(cases.filter(({ fits }) => !questions.some(fits))).toEqual([]);
    }
  });

  it('comes again from its seed', () => {
    expect(draw(createStream(7))).toEqual(draw(createStream(7)));
    expect(draw(createStream(7))).not.toEqual(draw(createStream(8)));
  });
});

it('a game of cricket has six balls, and each innings ends at its one wicket', () => {
  for (const { balls } of seeds.flatMap((seed) => cricketQuestions(createStream(seed)))) {
    expect(balls.flat()).toHaveLength(6);
    for (const innings of balls) {
      const wicket = innings.findIndex(({ verdict }) => verdict && verdict !== 'NOT OUT');
      expect(wicket).toBe(innings.length - 1);
    }
  }
});

it('no two pupils get the same set, even if it is drawn twice', () => {
  const draws = [[1], [2], [1], [3], [4]];
  expect(questionsForEach(3, () => draws.shift())).toEqual([[1], [2], [3]]);
});
