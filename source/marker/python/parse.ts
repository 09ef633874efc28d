import { parser } from '@lezer/python';
import { remembered } from '../runs/cache.ts';
import { is, type Node, type Tree, wholeOf } from './tree.ts';

// Turns Lezer's syntax tree into nodes, which have no comments, docstrings or punctuation.

type Syntax = ReturnType<typeof parser.parse>['topNode'];

const kinds: Readonly<Record<string, string>> = {
  VariableName: 'name',
  Number: 'number',
  String: 'string',
  FormatString: 'f-string',
  Boolean: 'constant',
  None: 'constant',
  CallExpression: 'call',
  MemberExpression: 'member',
  BinaryExpression: 'operation',
  UnaryExpression: 'operation',
  ArrayExpression: 'list',
  TupleExpression: 'tuple',
  SetExpression: 'set',
  DictionaryExpression: 'dict',
  ParamList: 'parameters',
  AssignStatement: 'assignment',
  UpdateStatement: 'update',
  ExpressionStatement: 'expression',
  Decorator: 'decorator',
  '⚠': 'error',
};

/** These only group other nodes, which take their place. */
const groups = [
  ...['Script', 'Body', 'MatchBody', 'StatementGroup', 'DecoratedStatement'],
  ...['ParenthesizedExpression', 'ArgList', 'Subscript', 'FormatReplacement'],
];
const punctuation = [...'()[]{},.:;'];
const escapes: Readonly<Record<string, string>> = {
  n: '\n',
  t: '\t',
  r: '\r',
  '\n': '',
  '\\': '\\',
  '"': '"',
  "'": "'",
};

/** Anything deeper is read as an error, so that no program can overflow the stack. */
const deepest = 200;

const isBlock = ({ name }: Syntax) => name.endsWith('Body');
const isKeyword = ({ name }: Syntax) => name >= 'a' && name <= 'zz';
const isOperator = ({ name }: Syntax) => name.endsWith('Op');
const isSign = (each: Syntax) => isKeyword(each) || isOperator(each) || punctuation.includes(each.name);

function childrenOf(syntax: Syntax): Syntax[] {
  const children = [];
  for (let child = syntax.firstChild; child; child = child.nextSibling)
    if (child.name !== 'Comment') children.push(child);
  return children;
}

function decoded(sequence: string): string {
  const point = Number(`0x${sequence.slice(2)}`);
  return point <= 0x10ffff ? String.fromCodePoint(point) : (escapes[sequence.slice(1)] ?? sequence);
}

function read(text: string, file: string): Tree {
  const lineStarts = [0];
  for (const line of text.split('\n')) lineStarts.push((lineStarts.at(-1) ?? 0) + line.length + 1);
  const lines = new Uint32Array(text.length + 1);
  for (const [index, start] of lineStarts.entries()) lines.fill(index + 1, start, lineStarts[index + 1]);
  const textOf = ({ from, to }: Syntax) => text.slice(from, to);

  function wordsOf(string: Syntax): string {
    let from = string.from;
    while (!`"'`.includes(text.charAt(from))) from++;
    const mark = text.charAt(from);
    const quote = text.startsWith(mark.repeat(3), from) ? mark.repeat(3) : mark;
    let words = '';
    from += quote.length;
    for (const child of childrenOf(string)) {
      words += text.slice(from, child.from) + (child.name === 'Escape' ? decoded(textOf(child)) : ' ');
      from = child.to;
    }
    return words + text.slice(from, string.to - quote.length);
  }

  function partsOf(owner: string, children: readonly Syntax[], isSet: boolean, depth: number): Node[] {
    const isList = owner === 'ArgList' || owner === 'ParamList';
    const targets = isList
      ? 0
      : children.findLastIndex(({ name }) => name === 'AssignOp' || name === 'UpdateOp');
    let keyword = '';
    return children.flatMap((child, nth) => {
      if (isKeyword(child)) keyword = child.name;
      if (isSign(child) || child.name === 'PropertyName' || child.name === 'Escape') return [];
      const [before = '', after] = [children[nth - 1], children[nth + 1]].map((each) => each && textOf(each));
      const isModule =
        owner === 'ImportStatement' &&
        (children[0]?.name === 'from' ? before === 'from' : before === 'import' || before === ',');
      const isTarget =
        nth < targets ||
        after === ':=' ||
        keyword === 'for' ||
        ['as', 'def', 'class'].includes(before) ||
        ['ImportStatement', 'CapturePattern'].includes(owner) ||
        (owner === 'ParamList' && before !== '=') ||
        (isSet && ['TupleExpression', 'ArrayExpression', 'ParenthesizedExpression'].includes(owner));
      const role = isModule ? 'module' : owner === 'ArgList' && after === '=' ? 'keyword' : undefined;
      return nodesOf(child, isTarget, depth + 1, role);
    });
  }

  function nodeOf(
    syntax: Syntax,
    clause: readonly Syntax[],
    isSet: boolean,
    depth: number,
    role?: string,
  ): Node {
    const { name } = syntax;
    const heading = clause.filter((each) => !isBlock(each));
    const isStatement = ['Statement', 'Definition', 'Clause', 'Decorator'].some((end) => name.endsWith(end));
    const keyword = isStatement
      ? heading.find((each) => isKeyword(each) && each.name !== 'async')
      : undefined;
    const isIndex = name === 'MemberExpression' && heading.at(-1)?.name === 'Subscript';
    const kind = role ?? (isIndex ? 'index' : (kinds[name] ?? keyword?.name ?? name));
    const { from } = (isStatement && heading[0]) || syntax;
    const { to } = (isStatement && heading.at(-1)) || syntax;
    const line = lines[from] ?? 0;
    const parts = partsOf(name, heading, isSet, depth);
    const signs = heading.filter(
      (each) => isKeyword(each) || isOperator(each) || each.name === 'PropertyName',
    );
    const spelling = clause.length === 0 ? textOf(syntax) : signs.map(textOf).join(' ');
    const isTitled = kind === 'call' || kind === 'def' || kind === 'class';
    const node: Node = {
      kind,
      text: kind.endsWith('string') ? wordsOf(syntax) : isTitled ? (parts[0]?.text ?? '') : spelling,
      written: text.slice(from, to),
      parts,
      body: clause.filter(isBlock).flatMap((block) => nodesOf(block, false, depth + 1)),
      isSet,
      indent: isStatement ? text.slice(lineStarts[line - 1], from) : undefined,
      file,
      line,
      lastLine: lines[to] ?? line,
    };
    for (const child of [...node.parts, ...node.body]) child.parent = node;
    return node;
  }

  function nodesOf(syntax: Syntax, isSet: boolean, depth: number, role?: string): Node[] {
    if (depth > deepest) return [nodeOf(syntax, [], false, depth, 'error')];
    const children = childrenOf(syntax);
    if (groups.includes(syntax.name)) return partsOf(syntax.name, children, isSet, depth);
    const clauses: Syntax[][] = [[]];
    for (const [nth, child] of children.entries()) {
      clauses.at(-1)?.push(child);
      if (isBlock(child) && nth < children.length - 1) clauses.push([]);
    }
    return clauses
      .map((clause) => nodeOf(syntax, clause, isSet, depth, role))
      .filter((node) => !(is(node, 'expression') && node.parts.every((part) => is(part, 'string'))));
  }

  return nodesOf(parser.parse(text).topNode, false, 0).flatMap(wholeOf);
}

/** A hand-in's files are asked about many times over, so the latest trees are kept. */
const keptTree = remembered(read, 400);

/** The text need not be valid Python. */
export const treeOf = (text: string, file = '') => keptTree(text.replaceAll('\r\n', '\n'), file);
