import { describe, expect, it } from 'vitest';
import { appealDie, ballOdds, bowlDie } from '../../../machines/cricket/dice.ts';
import { type Die, distinctSides } from '../../../machines/dice/die.ts';
import { d4, d6, d12, parseSides, reportThrow } from '../../../machines/dice/numbered.ts';
import { InputError } from '../../../machines/input.ts';
import { shotDice } from '../../../machines/match/rules.ts';

describe('the dice', () => {
  it.each<[string, Die, string]>([
    ['Bowl Die', bowlDie, '0,1,2,4,6,OUT'],
    ['Appeal Die', appealDie, 'NOT OUT,CAUGHT,LBW,BOWLED'],
    ['Block', shotDice.block, '0,0,0,1,1,2'],
    ['Bat', shotDice.bat, '0,1,2,4,6,OUT'],
    ['Slog', shotDice.slog, '4,4,6,6,OUT,OUT'],
    ['d4', d4, '1,2,3,4'],
    ['d6', d6, '1,2,3,4,5,6'],
    ['d12', d12, '1,2,3,4,5,6,7,8,9,10,11,12'],
  ])('the %s has the faces that the rules give it', (name, die, faces) => {
    expect([die.name, die.sides.map(({ face }) => face).join()]).toEqual([name, faces]);
  });

  it('a face that is on several sides is listed once', () => {
    expect(distinctSides(shotDice.slog).map(({ face }) => face)).toEqual([4, 6, 'OUT']);
  });

  it.each([
    ['block', 0, { 0: 12, 1: 8, 2: 4 }],
    ['bat', 3, { 0: 5, 1: 4, 2: 4, 4: 4, 6: 4 }],
    ['slog', 6, { 0: 2, 4: 8, 6: 8 }],
  ] as const)('%s loses a wicket %i times in 24, and a failed appeal scores 0', (shot, wickets, ways) => {
    const { wicket, scores } = ballOdds(shotDice[shot]);
    expect(wicket * 24).toBeCloseTo(wickets, 12);
    expect(Object.fromEntries(scores.map(({ runs, chance }) => [runs, Math.round(chance * 24)]))).toEqual(
      ways,
    );
  });
});

describe('rolling a die', () => {
  it('reports a throw in the exact words of the task', () => {
    expect(reportThrow(6, 4)).toBe('6 sided dice thrown, score 4');
  });

  it.each([
    ['4', d4],
    [' 6 ', d6],
    ['d12', d12],
    ['D6', d6],
  ])('accepts "%s" as a number of sides', (text, die) => {
    expect(parseSides(text)).toBe(die);
  });

  it.each(['', '0', '5', '8', '20', '-6', '6.0', 'dd6', 'six'])(
    'refuses "%s" as a number of sides',
    (text) => {
      expect(() => parseSides(text)).toThrow(new InputError(`A die has 4, 6 or 12 sides, not "${text}".`));
    },
  );
});
