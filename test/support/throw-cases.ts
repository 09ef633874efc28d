import { boundary, type Case, normal } from '../../machines/classroom/questions/case.ts';
import { numberedDice } from '../../machines/dice/numbered.ts';

export interface ThrowExample {
  readonly sides: number;
  readonly score: number;
}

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
