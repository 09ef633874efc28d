import { describe, expect, it } from 'vitest';
import { sum } from '../../machines/lists.ts';
import { exactly } from '../machines/support/chances.ts';
import { jsonOf, textOf } from './support/calls.ts';

describe('odds match the figures in the rules', () => {
  it('cricket', () => {
    const { meanRuns, draw, runs } = jsonOf('odds cricket');
    const atLeast = (score: number) => 1 - sum(runs.slice(0, score));
    expect(runs).toHaveLength(201);
    expect([meanRuns, runs[0], atLeast(50), atLeast(100), draw]).toEqual(
      [52 / 3, 3 / 19, 0.070244177, 0.005384363, 0.043728523].map(exactly),
    );
  });

  it('attributes', () => {
    const ways = [6, 10, 10, 7, 4, 3, 2, 1, 1, 1, 1, 1, 1];
    expect(jsonOf('odds attributes')).toEqual({
      values: ways.map((count, nth) => ({ value: 10 + nth, chance: exactly(count / 48) })),
    });
  });

  it.each([
    ['22/14 10/11', 0.25, 0, 0.75],
    ['15/1 10/1', 0.076271186, 0, 0.923728814],
    ['22/14 10/11 --sudden-death', 0.658083843, 0.341916157, 0],
    ['200/1 200/1 --sudden-death', 0.5, 0.5, 0],
    ['1000/1 1000/1', 0, 0, 1],
  ])('encounter %s', (line, ...chances) => {
    const [first, second, stalemate] = chances.map(exactly);
    expect(jsonOf(`odds encounter ${line}`)).toEqual({ first, second, stalemate });
  });

  it.each([
    ['--overs 1 --wickets 2', 0.487224177],
    ['', 0.457322867],
    ['--overs 20 --wickets 10', 0.47553262],
  ])('match %s', (format, chance) => {
    expect(jsonOf(`odds match ${format}`).first).toEqual(exactly(chance));
  });
});

it.each([
  ['cricket', /draw: 4\.3728523%.* 50 +\S+ +7\.0244177%/s],
  ['attributes', /10 +6\/48 +12\.5000000% +█/],
  ['encounter A:22/14 B:10/11', /A kills +25\.0000000%\nB kills +0%\nStalemate +75\.0000000%/],
  ['match', /Batting first +45\.7322867%/],
])('the text of odds %s has the figures too', (line, figures) => {
  expect(textOf(`odds ${line}`)).toMatch(figures);
});
