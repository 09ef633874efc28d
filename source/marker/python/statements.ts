import type { Place, TextFile } from '../../../machines/classroom/source.ts';

// Splits Python into statements, so that a pattern is never misled by a comment, a string or a line break.

export interface Statement {
  readonly place: Place;
  readonly lastLine: number;
  readonly indent: number;
  /** Only digits and spellings of `__main__` stay in a string, and an f-string keeps the code in its braces. */
  readonly code: string;
}

const commentOrString =
  /#.*|(?:\b([rbfu]{1,2}))?("""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\[\s\S]|[^'\\\n])*')/gi;

function blanked(match: string, prefix = '', quoted = ''): string {
  if (quoted === '') return '';
  const text = quoted.slice(1, -1);
  const code = /f/i.test(prefix) ? (text.match(/\{.*\}/g) ?? []).join('') : '';
  const lineBreaks = '\\\n'.repeat(match.split('\n').length - 1);
  return `"${/^(?:\d*|_*main_*)$/i.test(text) ? text : `?${code}`}"${lineBreaks}`;
}

const depthOf = (code: string) => code.split(/[([{]/).length - code.split(/[)\]}]/).length;

export function statementsIn({ name, text }: TextFile): Statement[] {
  const statements: Statement[] = [];
  let open: string[] = [];
  let depth = 0;
  for (const [index, line] of text.replace(commentOrString, blanked).split(/\r?\n/).entries()) {
    open.push(line.replace(/\\$/, ''));
    depth += depthOf(line);
    if (depth > 0 || line.endsWith('\\')) continue;
    const code = open.join(' ');
    const place = { file: name, line: index + 2 - open.length };
    if (code.trim())
      statements.push({ place, lastLine: index + 1, indent: code.search(/\S/), code: code.trim() });
    open = [];
    depth = 0;
  }
  return statements;
}

/** Splits code at the commas that are outside all brackets. */
export function itemsIn(code: string): string[] {
  const items: string[] = [];
  let depth = 0;
  for (const part of code.split(',')) {
    items.push(depth > 0 ? `${items.pop()},${part}` : part);
    depth += depthOf(part);
  }
  return items.map((item) => item.trim()).filter((item) => item !== '');
}

/** The arguments of the call whose bracket opens `code`, and the code that follows the call. */
export function splitCall(code: string): { args: string[]; rest: string } {
  let depth = 0;
  for (const { 0: bracket, index } of code.matchAll(/[()]/g)) {
    depth += bracket === '(' ? 1 : -1;
    if (depth === 0) return { args: itemsIn(code.slice(1, index)), rest: code.slice(index + 1) };
  }
  return { args: [], rest: code };
}

/** A function or a class that is not inside another. */
export interface Definition {
  readonly name: string;
  readonly header: Statement;
  readonly body: readonly Statement[];
  readonly isDecorated: boolean;
}

export interface Outline {
  readonly statements: readonly Statement[];
  readonly definitions: readonly Definition[];
  /** The statements that are in no definition. */
  readonly outer: readonly Statement[];
}

export function outlineOf(files: readonly TextFile[]): Outline {
  const statements = files.flatMap(statementsIn);
  const definitions: (Definition & { body: Statement[] })[] = [];
  const outer: Statement[] = [];
  let current: (typeof definitions)[number] | undefined;
  for (const [index, statement] of statements.entries()) {
    if (current && statement.indent > current.header.indent) {
      current.body.push(statement);
      continue;
    }
    const name = /^(?:def|class) +(\w+)/.exec(statement.code)?.[1];
    const isDecorated = statements[index - 1]?.code.startsWith('@') ?? false;
    current = name ? { name, header: statement, body: [], isDecorated } : undefined;
    if (current) definitions.push(current);
    else outer.push(statement);
  }
  return { statements, definitions, outer };
}
