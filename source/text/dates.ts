/** The date is in local time, and is written as 2027-03-09. */
export function dateOf(time: number): string {
  const local = time - new Date(time).getTimezoneOffset() * 60_000;
  return new Date(local).toISOString().slice(0, 10);
}

export const today = () => dateOf(Date.now());
