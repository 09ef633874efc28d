import { attributeFrom, baseAttribute } from '../../../characters/rules.ts';
import { boundary, type Case, normal } from '../../questions/case.ts';

export interface AttributeExample {
  readonly d12: number;
  readonly d4: number;
}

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
