import { is, isAny, isNamed, type Node, statementOf, type Tree } from './tree.ts';

// Says where a program's names are set and read. Scopes are ignored.

export const isRead = (node: Node) => isNamed(node) && (!node.isSet || is(node.parent, 'update'));
export const isAssigned = (node: Node) => node.isSet && is(node.parent, 'assignment');

export const settersOf = (tree: Tree, name: string) =>
  tree.filter((node) => node.isSet && isNamed(node, name));
export const readersOf = (tree: Tree, name: string) =>
  tree.filter((node) => node.text === name && isRead(node));
export const isVariable = (tree: Tree, name: string) =>
  settersOf(tree, name).some((node) => !isAny(node.parent, 'def', 'class', 'import', 'from'));
export const definitionsOf = (tree: Tree, name: string) => tree.filter((node) => is(node, 'def', name));

/** For `x` in `x = 1` or in `with open(name) as x`, this is what `x` is given. */
export function givenTo(target: Node): Node | undefined {
  const parts = target.parent?.parts ?? [];
  if (is(target.parent, 'with')) return parts[parts.indexOf(target) - 1];
  return is(target.parent, 'assignment') && parts.length === 2 ? parts[1] : undefined;
}

/** All that a name is given. An item is `undefined` where the name is set in some other way, as a parameter is. */
export const valuesGiven = (tree: Tree, name: string) => settersOf(tree, name).map(givenTo);

export const targetOf = (value: Node) =>
  value.parent?.parts.find((each) => each.isSet && givenTo(each) === value);

/** The readers that follow a target, as far as the statement that next sets it. */
export function usesOf(tree: Tree, target: Node): Tree {
  const later = tree.filter((node) => node.file === target.file && node.line > statementOf(target).lastLine);
  const [next] = settersOf(later, target.text);
  return readersOf(later, target.text).filter(({ line }) => !next || line <= statementOf(next).lastLine);
}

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
