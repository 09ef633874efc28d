// Arithmetic as a pupil would write it, with its middle steps.

/** What is done to the result of a sum, such as "down to" 2. */
export interface Adjustment {
  readonly how: string;
  readonly to: number;
}

export interface Step {
  readonly sum: string;
  readonly adjustments: readonly Adjustment[];
}

export const adjustmentInWords = ({ how, to }: Adjustment) => `${how} ${to}`;

/** "11 ÷ 4 = 2.75, down to 2" */
export const inWords = ({ sum, adjustments }: Step) =>
  [sum, ...adjustments.map(adjustmentInWords)].join(', ');

/** "11 ÷ 4 = 2.75 → 2", for where there is no room for words. */
export const inBrief = ({ sum, adjustments }: Step) => [sum, ...adjustments.map(({ to }) => to)].join(' → ');

/** To two decimal places at most, with a mark where the digits go on: "3.33…". */
export function quotientOf(dividend: number, divisor: number): string {
  const hundredths = (dividend % divisor) * 100;
  const digits = String(Math.floor(hundredths / divisor)).padStart(2, '0');
  const decimals = hundredths % divisor === 0 ? digits.replace(/0+$/, '') : `${digits}…`;
  return `${Math.floor(dividend / divisor)}${decimals && `.${decimals}`}`;
}

/** A division that is rounded down. */
export const division = (dividend: number, divisor: number): Step => ({
  sum: `${dividend} ÷ ${divisor} = ${quotientOf(dividend, divisor)}`,
  adjustments: dividend % divisor === 0 ? [] : [{ how: 'down to', to: Math.floor(dividend / divisor) }],
});

/** With a real minus sign, which a screen reader reads out where it may skip a hyphen. */
export const subtraction = (from: number, taken: number) =>
  `${from} − ${taken} = ${String(from - taken).replace('-', '−')}`;
