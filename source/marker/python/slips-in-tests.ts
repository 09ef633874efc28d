import { misspellsMain } from './functions.ts';
import { isRead, readersOf, valuesGiven } from './names.ts';
import {
  ancestorsOf,
  contains,
  is,
  isAny,
  isComparison,
  isLiteral,
  isNamed,
  isSame,
  isStatement,
  type Node,
  statementOf,
  type Tree,
  wholeOf,
  within,
} from './tree.ts';

// Finds tests that Python accepts, but that cannot mean what they say.

/** Gives the words for a pupil, if this node is a slip. */
export type Finder = (node: Node, tree: Tree) => string | false | undefined;

const isJoin = (node: Node | undefined) => is(node, 'operation', 'or', 'and');
const sidesOf = (node: Node): Tree => (isJoin(node) ? node.parts.flatMap(sidesOf) : [node]);
const siblingsOf = (node: Node, tree: Tree) =>
  node.parent?.body ?? tree.filter((each) => !each.parent && each.file === node.file);

/** As in `sides == 4 or 6`, `sides == (4 or 6)` and `one or other <= 0`. */
const halfComparison: Finder = (node, tree) => {
  if (!isJoin(node) || isJoin(node.parent)) return false;
  const sides = sidesOf(node);
  const isInside = isComparison(node.parent);
  const test = isInside ? node.parent : sides.find(isComparison);
  const [left, right] = test?.parts ?? [];
  if (!test || !left || !right) return false;
  const isNumber = (side: Node) =>
    is(side, 'name') &&
    is(right, 'number') &&
    (valuesGiven(tree, side.text).some((each) => is(each, 'call', 'int', 'randint')) ||
      readersOf(tree, side.text).some(
        ({ parent }) => is(parent, 'operation', '+', '-') || is(parent, 'update'),
      ));
  const isBare = (side: Node) => isLiteral(side) || isNumber(side);
  // In `(input() or "y") == "y"`, the second side is a default. So is `b` in `x = a > 0 and 1 or b`.
  if (isInside ? !sides.every(isBare) : !isAny(statementOf(node), 'if', 'elif', 'while')) return false;
  if (!sides.some(isBare)) return false;
  const operator = { in: '==', 'not in': '!=' }[test.text] ?? test.text;
  const inFull = (side: Node) => {
    if (!isBare(side)) return side.written;
    return isLiteral(side)
      ? `${left.written} ${operator} ${side.written}`
      : `${side.written} ${operator} ${right.written}`;
  };
  const join = operator === '!=' ? 'and' : operator === '==' && sides.some(isLiteral) ? 'or' : node.text;
  const bare = sides.find(isBare)?.written;
  const asks = contains(within(left), 'call', 'input');
  const fix = asks
    ? 'Keep the reply in a variable, and test it each time'
    : `Write ${sides.map(inFull).join(` ${join} `)}`;
  return `each side of "${node.text}" must be a whole test, and ${bare} on its own is not one. ${fix}`;
};

/** As in `x == 4 and x == 6`, and `x != 4 or x != 6`. */
const foregoneTest: Finder = (node) => {
  const operator = node.text === 'and' ? '==' : '!=';
  const [one, other] = isJoin(node)
    ? node.parts.map((side) => (is(side, 'operation', node.text) ? side.parts[1] : side))
    : [];
  if (
    !one ||
    !other ||
    ![one, other].every((side) => is(side, 'operation', operator) && isLiteral(side.parts[1]))
  )
    return false;
  if (!isSame(one.parts[0], other.parts[0]) || isSame(one, other)) return false;
  const [outcome, fix] = operator === '==' ? ['never', 'or'] : ['always', 'and'];
  return `${one.written} ${node.text} ${other.written} is ${outcome} true, whatever the value is. Use "${fix}" in place of "${node.text}"`;
};

/** As in `reply.lower() == "Y"`, whether the case is changed here or where the variable is set. */
const wrongCase: Finder = (node, tree) => {
  const [left, word] = is(node, 'operation', '==', '!=') ? node.parts : [];
  if (!left || !word || !is(word, 'string')) return false;
  const values = is(left, 'name') ? valuesGiven(tree, left.text).filter((each) => !isLiteral(each)) : [left];
  const method = ['lower', 'upper'].find(
    (name) => values.length > 0 && values.every((each) => is(each, 'call', name)),
  );
  const changed = method === 'lower' ? word.text.toLowerCase() : word.text.toUpperCase();
  const isAlsoRight = contains(within(statementOf(node)), 'string', changed);
  return (
    method &&
    !isAlsoRight &&
    `after .${method}(), the text can never equal "${word.text}". Compare it with "${changed}"`
  );
};

/** As in `one > one`, or the same test twice over. */
const repeatedTest: Finder = (node, tree) => {
  const [test, other] = node.parts;
  if (isComparison(node) && isSame(test, other) && !contains(within(node), 'call'))
    return `${test?.written} is compared with itself`;
  if (!test || !isAny(node, 'if', 'elif')) return false;
  const siblings = siblingsOf(node, tree);
  const before = siblings[siblings.indexOf(node) - 1];
  const [earlier] = isAny(before, 'if', 'elif') ? (before?.parts ?? []) : [];
  const isMirrored =
    ['<>', '><'].includes(test.text + earlier?.text) &&
    test.parts.every((side, nth) => isSame(side, earlier?.parts[1 - nth]));
  const isChanged = before?.body
    .flatMap(wholeOf)
    .some((each) => each.isSet && within(test).some((read) => isSame(read, each)));
  return (
    (isSame(test, earlier) || isMirrored) &&
    !(isChanged && is(node, 'if')) &&
    `the test is the same as the one at line ${before?.line}`
  );
};

export const wrongTests = [halfComparison, foregoneTest, wrongCase, repeatedTest];

export const misspeltMain: Finder = (node) =>
  misspellsMain(node) && 'the test is never true. Write "__main__", with two underscores at each end';

/** An `if` that ends by preparing its own test for another turn, which never comes. */
export const ifForWhile: Finder = (node, tree) => {
  const headings = ancestorsOf(node);
  if (!is(node, 'if') || headings.some((each) => isAny(each, 'while', 'for'))) return false;
  const block = node.body.flatMap(wholeOf);
  const owner = headings.find((each) => is(each, 'def'));
  const scope = owner ? wholeOf(owner) : tree;
  const after = scope.slice(scope.indexOf(node) + wholeOf(node).length);
  if (block.filter(isStatement).length < 2 || isAny(after[0], 'else', 'elif')) return false;
  const isPrepared = ({ text }: Node) => {
    const last = block.findLast((each) => isNamed(each, text));
    const isShared = scope.some((each) => is(each, 'name', text) && is(each.parent, 'global'));
    const isSet = last && statementOf(last).parts.some((each) => each.isSet && is(each, 'name', text));
    return isSet && !isShared && !after.some((each) => isNamed(each, text));
  };
  return (
    within(node).filter(isRead).some(isPrepared) &&
    '"if" runs its lines once at most. Use "while" to repeat them'
  );
};
