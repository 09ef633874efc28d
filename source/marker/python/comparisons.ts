import type { Mismatch } from '../runs/code.ts';
import { definitionsOf, givenTo, readersOf, settersOf } from './names.ts';
import {
  argumentsOf,
  contains,
  covers,
  hasErrors,
  is,
  isAny,
  isCalled,
  isLiteral,
  type Node,
  placeOf,
  statementOf,
  type Tree,
  wholeOf,
} from './tree.ts';

// Finds a reply that is text but is compared with a number, or the other way round. Scopes are ignored, so a
// name has a type only if everything that is ever given to that name has it.

/** An item is `undefined` if the value could be anything. */
type Values = readonly (Node | undefined)[];

function valuesOf(tree: Tree, name: string): Values {
  return settersOf(tree, name).flatMap((target) => {
    const list = target.parent;
    const owner = list?.parent;
    if (!list || !is(list, 'parameters') || !owner) return [givenTo(target)];
    if (!is(owner, 'def') || owner.parent || !list.parts.every((each) => each.isSet && is(each, 'name')))
      return [undefined];
    return readersOf(tree, owner.text).map((use) => {
      const given = isCalled(use) && use.parent ? argumentsOf(use.parent) : [];
      return given.some((each) => isAny(each, 'keyword', '*', '**'))
        ? undefined
        : given[list.parts.indexOf(target)];
    });
  });
}

const resultsOf = (tree: Tree, name: string): Values =>
  definitionsOf(tree, name)
    .flatMap(wholeOf)
    .filter((node) => is(node, 'return') && node.parts.length > 0)
    .map(({ parts }) => (parts.length === 1 ? parts[0] : undefined));

interface Reply {
  readonly isText: boolean;
  readonly statement: Node;
}

const isCount = (node: Node) =>
  isLiteral(node) && Number.isInteger(Number(node.text)) && Number(node.text) > 0;

/** The replies that an expression can hold, or `undefined` if it can hold anything else. */
function repliesIn(tree: Tree, node: Node | undefined, seen: Set<string>): Reply[] | undefined {
  if (!node || isCount(node)) return undefined;
  if (is(node, 'string') || is(node, 'number', '0') || is(node, 'constant', 'None')) return [];
  if (is(node, 'call', 'lower', 'upper', 'strip', 'title', 'capitalize'))
    return repliesIn(tree, node.parts[0]?.parts[0], seen);
  if (is(node, 'call', 'input')) return [{ isText: true, statement: statementOf(node) }];
  if (is(node, 'call', 'int', 'float', 'str')) {
    const inner = repliesIn(tree, node.parts[1], seen);
    return inner?.length ? inner.map((reply) => ({ ...reply, isText: node.text === 'str' })) : undefined;
  }
  const key = `${node.kind} ${node.text}`;
  if (seen.has(key)) return [];
  seen.add(key);
  const values = is(node, 'name')
    ? valuesOf(tree, node.text)
    : is(node, 'call')
      ? resultsOf(tree, node.text)
      : [];
  const each = values.map((value) => repliesIn(tree, value, seen));
  return each.length > 0 && each.every((replies) => replies !== undefined) ? each.flat() : undefined;
}

/** The items of a list that is written out, or of a variable that only ever holds one such list. */
function itemsOf(tree: Tree, node: Node | undefined): Tree {
  const isChanged = (name: string) =>
    readersOf(tree, name).some(({ parent }) => is(parent, 'member', 'append', 'add', 'extend'));
  const [list, ...others] =
    node && is(node, 'name') && !isChanged(node.text) ? valuesOf(tree, node.text) : [node];
  if (!list || others.length > 0 || !isAny(list, 'list', 'tuple', 'set', 'dict')) return [];
  return list.parts.filter((_, nth) => !is(list, 'dict') || nth % 2 === 0);
}

/** Each variable that is compared, with each number or string of digits that it is compared with. */
const comparisonsIn = (tree: Tree) =>
  tree.flatMap((node) => {
    const [variable, other] = node.parts;
    if (!variable || !other || !is(variable, 'name') || !is(node, 'operation', '==', '!=', 'in', 'not in'))
      return [];
    const literals = (node.text.endsWith('in') ? itemsOf(tree, other) : [other]).filter(isCount);
    return literals.map(({ kind, text }) => ({
      variable,
      digits: text,
      isNumber: kind === 'number',
      statement: statementOf(node),
    }));
  });

export function mismatchesIn(tree: Tree): Mismatch[] {
  // In Python 2, `input` gives a number.
  if (hasErrors(tree) || contains(tree, 'name', 'raw_input')) return [];
  const comparisons = comparisonsIn(tree);
  return comparisons.flatMap(({ variable, digits, isNumber, statement }) => {
    const replies = repliesIn(tree, variable, new Set()) ?? [];
    const alike = comparisons.filter((each) => each.variable.text === variable.text);
    const isAlsoComparedRightly = alike.some((each) => each.digits === digits && each.isNumber !== isNumber);
    if (isAlsoComparedRightly || replies.some(({ isText }) => isText !== isNumber)) return [];
    const slip = isNumber
      ? `compares text with a number, and the text "${digits}" never equals the number ${digits}. What input() gives needs int().`
      : `compares a number with text, and the number ${digits} never equals the text "${digits}". Take the quotes away.`;
    const wrong = new Set(alike.filter((each) => each.isNumber === isNumber).map((each) => each.statement));
    const isAllWrong = alike.every((each) => wrong.has(each.statement));
    const isAlone = wrong.size === 1 && !isAllWrong;
    const isReplyAlone = replies.length === 1 && wrong.size > 1 && isAllWrong;
    return replies.map(({ statement: asker }) => ({
      oddOneOut: isAlone ? placeOf(statement) : isReplyAlone ? placeOf(asker) : undefined,
      isAskedAt: (place) => covers(asker, place),
      slip: `Line ${statement.line} ${slip}`,
    }));
  });
}
