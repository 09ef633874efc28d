import { parser } from '@lezer/python';

/** A hand-in's files are asked about many times over, so the latest are kept. */
const parsed = new Map<string, string[][]>();
const mostKept = 400;

/** The tokens of each statement or heading, without comments. The text need not be valid Python. */
export function statementsOf(text: string): string[][] {
  const known = parsed.get(text);
  if (known) return known;
  const statements: string[][] = [[]];
  let end = 0;
  parser.parse(text).iterate({
    enter({ name, from, to, node }) {
      if (from === to || name === 'Comment' || (node.firstChild && !name.endsWith('String'))) return true;
      const startsStatement = name === ';' || (name === ':' && node.parent?.name === 'Body');
      if (startsStatement || text.slice(end, from).includes('\n')) statements.push([]);
      if (!startsStatement) statements.at(-1)?.push(text.slice(from, to));
      end = to;
      return name === 'FormatString';
    },
  });
  if (parsed.size === mostKept) parsed.clear();
  parsed.set(text, statements);
  return statements;
}

export const isString = (token: string) => token.endsWith('"') || token.endsWith("'");

/** Whether a statement has these tokens in a row. `_` is any token, and `^` and `$` are the statement's ends. */
export function hasRun(text: string, run: string): boolean {
  const wanted = run.split(' ');
  const startsAt = (_: string, from: number, tokens: string[]) =>
    wanted.every((token, nth) => token === '_' || token === tokens[from + nth]);
  return statementsOf(text).some((tokens) => ['^', ...tokens, '$'].some(startsAt));
}
