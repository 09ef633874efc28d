import type { Place } from '../../../machines/classroom/source.ts';

// A program is read as a list of its nodes. These functions ask the questions that all its readers share.

/** A statement, or a part of one. Each clause of an `if` or a `try` is a statement of its own. */
export interface Node extends Place {
  /** It is a statement's keyword, such as `elif`, or one of the `kinds` in parse.ts, or else Lezer's name. */
  readonly kind: string;
  /** It is the name that is used or called, the operator, or a string's words without quotes or escapes. */
  readonly text: string;
  /** The code as the pupil wrote it. This is only for quoting in a hint. */
  readonly written: string;
  /** A call has its function and then its arguments. A `keyword` argument is followed by its value. */
  readonly parts: readonly Node[];
  /** The statements of the block that a heading opens. */
  readonly body: readonly Node[];
  /** Whether it is given a value here, as a target, a parameter or an imported name is. */
  readonly isSet: boolean;
  /** Only a statement has one. */
  readonly indent: string | undefined;
  /** A heading ends before its block. */
  readonly lastLine: number;
  parent?: Node;
}

/** All the nodes of some code, each before its parts and its block. */
export type Tree = readonly Node[];

export const is = (node: Node | undefined, kind: string, ...texts: readonly string[]) =>
  node?.kind === kind && (texts.length === 0 || texts.includes(node.text));
export const isAny = (node: Node | undefined, ...kinds: readonly string[]) =>
  kinds.includes(node?.kind ?? '');
export const contains = (nodes: Tree, kind: string, ...texts: readonly string[]) =>
  nodes.some((node) => is(node, kind, ...texts));
export const isStatement = ({ indent }: Node) => indent !== undefined;
export const isLiteral = (node: Node | undefined) => isAny(node, 'number', 'string');
export const isComparison = (node: Node | undefined) =>
  is(node, 'operation', '==', '!=', '<', '<=', '>', '>=', 'in', 'not in');

/** Whether it is a variable, a function or an attribute, with one of these names if any are given. */
export const isNamed = (node: Node | undefined, ...names: readonly string[]) =>
  is(node, 'name', ...names) || is(node, 'member', ...names);

/** A node with all its parts, but without its block. */
export const within = (node: Node): Tree => [node, ...node.parts.flatMap(within)];
export const wholeOf = (node: Node): Tree => [...within(node), ...node.body.flatMap(wholeOf)];
export const ancestorsOf = ({ parent }: Node): Tree => (parent ? [parent, ...ancestorsOf(parent)] : []);
export const statementOf = (node: Node): Node =>
  isStatement(node) || !node.parent ? node : statementOf(node.parent);
export const placeOf = ({ file, line }: Place): Place => ({ file, line });

export const covers = (node: Node, { file, line }: Place) =>
  node.file === file && node.line <= line && line <= node.lastLine;

/** The nodes of the statements that are on a line. */
export const nodesAt = (tree: Tree, place: Place) =>
  tree.filter((node) => isStatement(node) && covers(node, place)).flatMap(within);

export const argumentsOf = (call: Node) => call.parts.slice(1);
export const isCalled = (node: Node) => is(node.parent, 'call') && node.parent?.parts[0] === node;

/** For `input()` in `input().strip().lower()`, this is the whole chain. */
export const chainOf = (node: Node): Node =>
  node.parent && (is(node.parent, 'member') || isCalled(node)) ? chainOf(node.parent) : node;

/** The same code gives the same tokens, whatever its spacing, quotes and spare brackets. */
export const tokensOf = (node: Node, textOf = (each: Node) => each.text): string[] => [
  `${node.kind} ${node.parts.length} ${node.body.length} ${textOf(node)}`,
  ...[...node.parts, ...node.body].flatMap((each) => tokensOf(each, textOf)),
];

export const isSame = (one: Node | undefined, other: Node | undefined) =>
  one !== undefined && other !== undefined && tokensOf(one).join('\n') === tokensOf(other).join('\n');

/** The parser guesses its way past an error, so no verdict may rest on the shape of such a tree. */
export const hasErrors = (tree: Tree) => contains(tree, 'error');
