// Arithmetic as a pupil would write it, with its middle steps.

/** A division that is rounded down: "11 ÷ 4 = 2.75, down to 2", or "8 ÷ 2 = 4". */
export function divisionSteps(dividend: number, divisor: number): string {
  const exact = `${dividend} ÷ ${divisor} = ${quotientOf(dividend, divisor)}`;
  return dividend % divisor === 0 ? exact : `${exact}, down to ${Math.floor(dividend / divisor)}`;
}

/** To two decimal places at most, with a mark where the digits go on: "3.33…". */
export function quotientOf(dividend: number, divisor: number): string {
  const hundredths = (dividend % divisor) * 100;
  const digits = String(Math.floor(hundredths / divisor)).padStart(2, '0');
  const decimals = hundredths % divisor === 0 ? digits.replace(/0+$/, '') : `${digits}…`;
  return `${Math.floor(dividend / divisor)}${decimals && `.${decimals}`}`;
}

/** A real minus sign, which a screen reader reads out where it may skip a hyphen. */
export const subtraction = (from: number, taken: number) =>
  `${from} − ${taken} = ${String(from - taken).replace('-', '−')}`;
