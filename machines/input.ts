/** Input that breaks a rule. The message is written for the person who gave it. */
export class InputError extends Error {}

export interface Limits {
  readonly what: string;
  readonly min: number;
  readonly max: number;
}

/** By hand, because Intl takes longer to load than a command takes to run. */
export const withCommas = (whole: number) => String(whole).replace(/\B(?=(\d{3})+$)/g, ',');

/** It takes full-width digits, and commas between thousands as our own messages print them. */
export function parseWhole(text: string, { what, min, max }: Limits): number {
  const digits = text.normalize('NFKC').trim();
  const value = Number(digits.replaceAll(',', ''));
  if (/^(\d+|[1-9]\d{0,2}(,\d{3})+)$/.test(digits) && value >= min && value <= max) return value;
  const given = digits === '' ? '' : `, not "${digits}"`;
  throw new InputError(
    `${what} must be a whole number from ${withCommas(min)} to ${withCommas(max)}${given}.`,
  );
}

/** Does the work, or says why it was refused. */
export function inputErrorOf(work: () => void): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
