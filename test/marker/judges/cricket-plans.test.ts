import { expect, it } from 'vitest';
import { bestFirst } from '../../../machines/scores/top-scores.ts';
import { isGame, runsIn } from '../../../source/marker/judges/cricket/plan.ts';
import { planSeeds, randomPlan } from '../../../source/marker/judges/cricket/random-plans.ts';
import { scoresAfter, scoresAtStart } from '../../../source/marker/judges/cricket/scores.ts';

const habits = { startsWithScores: false, savesUnasked: false };
const save = { type: 'save' };

function stepsOf(extras) {
  return planSeeds.flatMap((seed) => {
    const { file, actions } = randomPlan(seed, habits, { hasVirtual: true, ...extras });
    let after = scoresAtStart(habits, file);
    return actions.map((action) => {
      const before = after;
      after = scoresAfter(habits, before, action);
      return { action, before, after };
    });
  });
}

const sizeOf = (table) => table && bestFirst(table).length;
const kindsOf = (steps, kindOf) => [...new Set(steps.map(kindOf))];

it('plays and shows tables of every size, and tables with a tie', () => {
  const steps = stepsOf({});
  const shown = steps.filter(({ action, after }) => action.type === 'display' && after.table);
  const games = steps.filter(({ action }) => isGame(action));
  for (const each of [shown, games])
    expect(kindsOf(each, ({ before }) => sizeOf(before.table))).toEqual(
      expect.arrayContaining([0, 1, 2, 3, 4]),
    );
  const hasTie = ({ after }) =>
    kindsOf(bestFirst(after.table), ({ score }) => score).length < sizeOf(after.table);
  expect(shown.some(hasTie)).toBe(true);
});

it('plays a win for each player and a draw, with both kinds of dice', () => {
  const games = stepsOf({}).filter(({ action }) => isGame(action));
  const resultOf = ({ action }) => `${action.type} ${Math.sign(runsIn(action)[0] - runsIn(action)[1])}`;
  expect(kindsOf(games, resultOf)).toHaveLength(6);
});

it('saves tables that are shorter and longer than the file', () => {
  const saves = stepsOf({ choices: [[save]] }).filter(({ action, after }) => action === save && after.file);
  const growthOf = ({ before, after }) => Math.sign(sizeOf(after.file) - sizeOf(before.file));
  expect(kindsOf(saves, growthOf)).toEqual(expect.arrayContaining([-1, 0, 1]));
});

it('expects no table once either of two equally low scores could have been replaced', () => {
  const table = ['Ricky', 'Brian', 'Monty', 'Sachin'].map((name, slot) => ({
    name,
    score: slot < 2 ? 1 : 9,
  }));
  const two = { type: 'ball', face: 2 };
  const after = (moves) =>
    scoresAfter(habits, { table }, { type: 'real', names: ['Asha', 'Femi'], moves }).table;
  expect(after([[two], []])).toBeUndefined();
  expect(after([[two], [two]]).map(({ name }) => name)).toEqual(['Asha', 'Femi', 'Monty', 'Sachin']);
});
