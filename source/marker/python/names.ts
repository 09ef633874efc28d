import type { Outline, Statement } from './statements.ts';

// Says where a program's names are set and read. Scopes are ignored.

export const wordsIn = (code: string): string[] => code.match(/\b[a-z_]\w*/gi) ?? [];

const assignment = /^([\w.]+(?: *, *[\w.]+)*) *=(?!=)/;

/** The variables and attributes to which a plain assignment gives a value. */
export const setBy = ({ code }: Statement): string[] =>
  assignment.exec(code)?.[1]?.match(/\w+(?= *(?:,|$))/g) ?? [];

export const readBy = ({ code }: Statement) => wordsIn(code.replace(assignment, ''));

export const settersOf = ({ statements }: Outline, name: string) =>
  statements.filter((each) => setBy(each).includes(name));

export const readersOf = ({ statements }: Outline, name: string) =>
  statements.filter((each) => readBy(each).includes(name));

/** Whether one letter, the order of the letters or their case is all that parts two names. `a1` and `a2` are meant to differ. */
export function isNearly(one: string, other: string): boolean {
  const [short = '', long = ''] = [one, other]
    .map((name) => name.toLowerCase())
    .sort((first, second) => first.length - second.length);
  if (one === other || long.length < 4 || short.replace(/\D/g, '') !== long.replace(/\D/g, '')) return false;
  const sorted = (name: string) => [...name].sort().join('');
  return (
    sorted(short) === sorted(long) ||
    [...long].some((_, nth) => long.slice(0, nth) + long.slice(nth + 1) === short)
  );
}

/** The statements in the block that a heading opens. */
export function blockOf({ statements }: Outline, heading: Statement): Statement[] {
  const rest = statements.slice(statements.indexOf(heading) + 1);
  const end = rest.findIndex(({ indent }) => indent <= heading.indent);
  return rest.slice(0, end < 0 ? undefined : end);
}

/** The headings that a statement is under, from the nearest outwards. */
export function headingsOf(outline: Outline, statement: Statement): Statement[] {
  const { statements } = outline;
  const heading = statements
    .slice(0, statements.indexOf(statement))
    .findLast(({ indent }) => indent < statement.indent);
  return heading ? [heading, ...headingsOf(outline, heading)] : [];
}
