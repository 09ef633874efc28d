import { division, inWords } from '../sums.ts';
import { attributeFrom, baseAttribute } from './rules.ts';

/** The steps read like "11 ÷ 4 = 2.75, down to 2; 10 + 2 = 12". */
export function attributeSteps(d12: number, d4: number): string {
  const value = attributeFrom(d12, d4);
  return `${inWords(division(d12, d4))}; ${baseAttribute} + ${value - baseAttribute} = ${value}`;
}
