import { expect, it } from 'vitest';
import { appealDie, bowlDie } from '../../machines/cricket/dice.ts';
import { legendOf } from '../../machines/dice/legend.ts';
import { shotDice } from '../../machines/match/rules.ts';

it.each([
  [bowlDie, '3=0 1=1 2=2 4=4 6=6 5=OUT'],
  [appealDie, '1=NOT OUT 2=CAUGHT 3=LBW 4=BOWLED'],
  [shotDice.block, '345=0 16=1 2=2'],
  [shotDice.slog, '14=4 26=6 35=OUT'],
])('an ordinary die stands in for the $name with the same odds', (die, expected) => {
  expect(
    legendOf(die)
      .map(({ pips, roll }) => `${pips.join('')}=${roll.face}`)
      .join(' '),
  ).toBe(expected);
});
