// These functions write arithmetic as a pupil would, with its middle steps.

/** An adjustment changes the result of a sum, as in "down to" 2. */
export interface Adjustment {
  readonly how: string;
  readonly to: number;
}

export interface Step {
  readonly sum: string;
  readonly adjustments: readonly Adjustment[];
}

export const adjustmentInWords = ({ how, to }: Adjustment) => `${how} ${to}`;

/** The text reads like "11 ÷ 4 = 2.75, down to 2". */
export const inWords = ({ sum, adjustments }: Step) =>
  [sum, ...adjustments.map(adjustmentInWords)].join(', ');

/** Where there is no room for words, a step reads like "11 ÷ 4 = 2.75 → 2". */
export const inBrief = ({ sum, adjustments }: Step) => [sum, ...adjustments.map(({ to }) => to)].join(' → ');

/** The quotient has at most two decimal places, and an ellipsis if its digits go on, as in "3.33…". */
export function quotientOf(dividend: number, divisor: number): string {
  const hundredths = (dividend % divisor) * 100;
  const digits = String(Math.floor(hundredths / divisor)).padStart(2, '0');
  const decimals = hundredths % divisor === 0 ? digits.replace(/0+$/, '') : `${digits}…`;
  return `${Math.floor(dividend / divisor)}${decimals && `.${decimals}`}`;
}

/** The result is rounded down as a separate adjustment, so that a pupil can see the rounding. */
export const division = (dividend: number, divisor: number): Step => ({
  sum: `${dividend} ÷ ${divisor} = ${quotientOf(dividend, divisor)}`,
  adjustments: dividend % divisor === 0 ? [] : [{ how: 'down to', to: Math.floor(dividend / divisor) }],
});

/** The text uses a real minus sign, since a screen reader may skip a hyphen. */
export const subtraction = (from: number, taken: number) =>
  `${from} − ${taken} = ${String(from - taken).replace('-', '−')}`;
