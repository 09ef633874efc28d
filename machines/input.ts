/** The user's input broke a rule. The message is shown to them, so it is written in their terms. */
export class InputError extends Error {}

export interface Limits {
  readonly what: string;
  readonly min: number;
  readonly max: number;
}

/** This avoids Intl, which takes longer to load than a whole command takes to run. */
export const withCommas = (whole: number) => String(whole).replace(/\B(?=(\d{3})+$)/g, ',');

/** Full-width digits are accepted, and so are commas between thousands, since our own messages print them. */
export function parseWhole(text: string, { what, min, max }: Limits): number {
  const digits = text.normalize('NFKC').trim();
  const value = Number(digits.replaceAll(',', ''));
  if (/^(\d+|[1-9]\d{0,2}(,\d{3})+)$/.test(digits) && value >= min && value <= max) return value;
  const given = digits === '' ? '' : `, not "${digits}"`;
  throw new InputError(
    `${what} must be a whole number from ${withCommas(min)} to ${withCommas(max)}${given}.`,
  );
}

/** This runs the work, and returns the message of any `InputError` that it throws. */
export function inputErrorOf(work: () => void): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
