import type { Place } from '../../../machines/classroom/source.ts';
import type { InputUse } from '../runs/code.ts';
import { factsOf } from './facts.ts';
import { readersOf, targetOf, usesOf } from './names.ts';
import { chainOf, covers, is, isAny, isStatement, type Node, nodesAt, type Tree, within } from './tree.ts';

// Reads what the code around a prompt does with the reply.

/** The words of whatever takes a line's value: a variable, a list, or a key that starts the line. */
function takerAt(tree: Tree, place: Place): string[] {
  const nodes = nodesAt(tree, place);
  const first = nodes.find(({ line }) => line === place.line);
  const isKey = is(first, 'keyword') || (is(first, 'string') && is(first?.parent, 'dict'));
  const takers = nodes.flatMap((node) => {
    if (is(node, 'member', 'append')) return node.parts;
    return node.isSet && !isAny(node.parent, 'for', 'tuple') ? node : [];
  });
  const { words } = factsOf(first && isKey ? [first] : takers.flatMap(within));
  return words ? [words.replaceAll('\n', ' ')] : [];
}

export function readInput(tree: Tree, places: readonly Place[]): InputUse {
  const [asking = [], calling = []] = places.slice(0, 2).map((place) => nodesAt(tree, place));
  const inputs = asking.filter((node) => is(node, 'call', 'input'));
  const own = inputs.filter((node) => places[0] && covers(node, places[0])).map(chainOf);
  const targets = own.flatMap((reply) => targetOf(reply) ?? []);
  const later = targets.flatMap((target) => usesOf(tree, target)).map(chainOf);
  const split = [...asking, ...later.flatMap(within)].find((node) => is(node, 'call', 'split'));
  const converts = (call: Node | undefined) =>
    is(call, 'call') && call?.parts.some((part) => is(part, 'name', 'int', 'float'));
  const isIgnored = own.length > 0 && own.every(({ parent }) => is(parent, 'expression'));
  return {
    wantsNumber: own.some(({ parent }) => converts(parent)),
    isIgnored,
    isUnused:
      isIgnored || targets.some((each) => is(each, 'name') && readersOf(tree, each.text).length === 0),
    variables: places.flatMap((place) => takerAt(tree, place)),
    separator: split && (split.parts.find((part) => is(part, 'string'))?.text || ' '),
    isGivenWords: calling.some(
      (node) =>
        is(node, 'call') &&
        node.parts
          .slice(1, 2)
          .flatMap(within)
          .some((each) => isAny(each, 'string', 'f-string')),
    ),
  };
}

const compares = (node: Node) =>
  is(node, 'operation', '==', '!=', 'in', 'not in') ||
  isAny(node, 'case', 'for') ||
  is(node, 'call', 'startswith');

/** Distance is counted in statements, so that comments and blank lines make no difference. */
export function literalsNear(tree: Tree, place: Place | undefined): string[] {
  const statements = tree.filter(isStatement);
  const start = statements.findIndex((statement) => place && covers(statement, place));
  const found = statements.flatMap((statement, index) => {
    const nodes = within(statement);
    const offset = statement.file === place?.file ? index - start : 1000;
    const distance = (offset < 0 ? -2 * offset : offset) + (nodes.some(compares) ? 0 : 200);
    return nodes
      .filter(({ kind, text }) => kind === 'string' && /^\w(?:[\w -]{0,12}\w)?$/.test(text))
      .map(({ text }) => ({ text, distance }));
  });
  return [...new Set(found.sort((one, other) => one.distance - other.distance).map(({ text }) => text))];
}
