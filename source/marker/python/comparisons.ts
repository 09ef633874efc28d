import type { Mismatch } from '../runs/code.ts';
import { itemsIn, type Outline, type Statement, splitCall } from './statements.ts';

// Finds a reply that is text but is compared with a number, or the other way round. Scopes are ignored, so a
// name has a type only if everything that is ever given to that name has it.

interface Expression {
  /** It is `undefined` if the value could be anything. */
  readonly code: string | undefined;
  readonly statement: Statement;
}

/** The values that each name is given. A function's results are under its name with `()` after it. */
type Bindings = ReadonlyMap<string, readonly Expression[]>;

function bindingsIn({ statements, definitions }: Outline): Bindings {
  const bindings = new Map<string, Expression[]>();
  const bind = (name: string, code: string | undefined, statement: Statement) =>
    bindings.set(name, [...(bindings.get(name) ?? []), { code, statement }]);
  const parameters = new Map<string, string[]>();
  for (const { name, header, body } of definitions.filter((each) => each.header.code.startsWith('def'))) {
    parameters.set(name, splitCall(header.code.slice(header.code.indexOf('('))).args);
    for (const statement of [header, ...body]) {
      const result = /\breturn +(.+)/.exec(statement.code)?.[1];
      if (result) bind(`${name}()`, result, statement);
    }
  }
  const headers = new Set(definitions.map(({ header }) => header));
  for (const statement of statements) {
    const [, target, value] = /^(\w+) *=(?!=) *(.+)/.exec(statement.code) ?? [];
    if (target) bind(target, value, statement);
    const rest = value ?? statement.code;
    const otherTargets =
      /\w[\w, ]*[)\]]? *(?:[-+*/%:]|\/\/)?=(?!=)|\bfor .*? in\b|\bas \w+|\blambda[^:]*|\w+\.(?:append|add|extend)\b/g;
    const isInner = rest.startsWith('def ') && !headers.has(statement);
    for (const targets of isInner ? [rest] : (rest.match(otherTargets) ?? []))
      for (const name of targets.match(/\w+/g) ?? []) bind(name, undefined, statement);
    for (const { 0: name, index } of rest.matchAll(/(?<!def +)\b\w+/g)) {
      const after = rest.slice(index + name.length).trimStart();
      for (const [nth, parameter] of parameters.get(name)?.entries() ?? [])
        bind(parameter, after.startsWith('(') ? splitCall(after).args[nth] : undefined, statement);
    }
  }
  return bindings;
}

interface Reply {
  readonly isText: boolean;
  readonly statement: Statement;
}

/** The replies that an expression can hold, or `undefined` if it can hold anything else. */
function repliesIn(
  { code, statement }: Expression,
  bindings: Bindings,
  seen: Set<string>,
): Reply[] | undefined {
  const bare = code?.replace(/(?:\.(?:lower|upper|strip|title|capitalize)\(\))+$/, '') ?? '';
  if (/^(?:0|"\??"|None)$/.test(bare)) return [];
  const [, name = '', call] = /^(\w+) *(\(.*)?$/.exec(bare) ?? [];
  const { args, rest } = splitCall(call ?? '');
  if (rest !== '') return undefined;
  if (call && name === 'input') return [{ isText: true, statement }];
  if (call && ['int', 'float', 'str'].includes(name)) {
    const inner = repliesIn({ code: args[0], statement }, bindings, seen);
    return inner?.length ? inner.map((reply) => ({ ...reply, isText: name === 'str' })) : undefined;
  }
  const key = call ? `${name}()` : name;
  if (seen.has(key)) return [];
  seen.add(key);
  const each = bindings.get(key)?.map((expression) => repliesIn(expression, bindings, seen));
  return each?.every((replies) => replies !== undefined) ? each.flat() : undefined;
}

/** Each name that a statement compares, with the numbers and the strings of digits that it is compared with. */
function comparisonsIn(statement: Statement, bindings: Bindings) {
  const pattern =
    /(?<![\w.])([a-z_]\w*) *(?:[=!]= *("?\d+"?)|(?:not )?\bin +([([{][^)\]}]*|\w+(?![\w.([])))/gi;
  return [...statement.code.matchAll(pattern)].flatMap(([, name = '', single, list = '']) => {
    const [only, ...others] = bindings.get(list) ?? [];
    const items = (others.length === 0 && only?.code) || list;
    const literals = single ? [single] : /^[([{]/.test(items) ? itemsIn(items.slice(1)) : [];
    return literals.flatMap((item) => {
      const literal = /^"[1-9]\d*"|^[1-9]\d*/.exec(item)?.[0];
      return literal ? { name, literal, statement } : [];
    });
  });
}

export function mismatchesIn(outline: Outline): Mismatch[] {
  // In Python 2, `input` gives a number.
  if (outline.statements.some(({ code }) => /\braw_input\b/.test(code))) return [];
  const bindings = bindingsIn(outline);
  const comparisons = outline.statements.flatMap((statement) => comparisonsIn(statement, bindings));
  const made = new Set(comparisons.map(({ name, literal }) => `${name} ${literal}`));
  return comparisons.flatMap(({ name, literal, statement }) => {
    const isText = !literal.startsWith('"');
    const digits = literal.replaceAll('"', '');
    const replies = repliesIn({ code: name, statement }, bindings, new Set()) ?? [];
    const isAlsoComparedRightly = made.has(`${name} ${isText ? `"${digits}"` : digits}`);
    if (isAlsoComparedRightly || replies.some((reply) => reply.isText !== isText)) return [];
    const slip = isText
      ? `compares text with a number, and the text "${digits}" never equals the number ${digits}. What input() gives needs int().`
      : `compares a number with text, and the number ${digits} never equals the text "${digits}". Take the quotes away.`;
    const alike = comparisons.filter((each) => each.name === name);
    const wrong = new Set(
      alike.filter((each) => each.literal.startsWith('"') !== isText).map((each) => each.statement),
    );
    const isAlone = wrong.size === 1 && alike.some((each) => !wrong.has(each.statement));
    const isReplyAlone =
      replies.length === 1 && wrong.size > 1 && alike.every((each) => wrong.has(each.statement));
    return replies.map(({ statement: { place, lastLine } }) => ({
      oddOneOut: isAlone ? statement.place : isReplyAlone ? place : undefined,
      isAskedAt: ({ file, line }) => file === place.file && line >= place.line && line <= lastLine,
      slip: `Line ${statement.place.line} ${slip}`,
    }));
  });
}
