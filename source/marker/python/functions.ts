import type { Place } from '../../../machines/classroom/source.ts';
import type { Action, NamedPlace } from '../runs/code.ts';
import { factsOf } from './facts.ts';
import { signs } from './habits.ts';
import {
  ancestorsOf,
  argumentsOf,
  hasErrors,
  is,
  isAny,
  isLiteral,
  isNamed,
  type Node,
  placeOf,
  type Tree,
  wholeOf,
  within,
} from './tree.ts';

// Works out which of a program's functions can run, and what follows from that.

const isDefinition = (node: Node) => isAny(node, 'def', 'class');
const isOuter = (node: Node) => ![node, ...ancestorsOf(node)].some(isDefinition);
const definitionsIn = (tree: Tree) =>
  tree.filter((node) => isDefinition(node) && !ancestorsOf(node).some(isDefinition));

export const misspellsMain = (node: Node) =>
  is(node, 'operation', '==') &&
  is(node.parts[0], 'name', '__name__') &&
  node.parts.some(
    ({ kind, text }) => kind === 'string' && text !== '__main__' && text.toLowerCase().includes('main'),
  );

/** A name on a line of its own calls nothing, and neither does an import unless it renames. */
const mayUse = (node: Node) =>
  !(is(node, 'name') && is(node.parent, 'expression')) &&
  !(isAny(node.parent, 'import', 'from') && !node.parent?.text.includes('as'));

/** Any mention of a name counts as a call, so a function that can run is never left out. */
function reachedFrom(start: Tree, definitions: Tree): Tree {
  const reached = new Set(start.filter(mayUse));
  const waiting = new Set(definitions.map(({ text }) => text));
  for (const node of reached)
    if (isNamed(node) && waiting.delete(node.text))
      for (const each of definitions
        .filter(({ text }) => text === node.text)
        .flatMap(wholeOf)
        .filter(mayUse))
        reached.add(each);
  return [...reached];
}

const looksUpNames = (node: Node) =>
  isNamed(node, 'eval', 'exec', 'globals', 'locals', 'getattr', 'unittest') ||
  (is(node, 'call', 'vars') && node.parts.length === 1);

/** The code that can run, or `undefined` if that cannot be told. */
export function liveIn(tree: Tree): Tree | undefined {
  if (hasErrors(tree) || tree.some(looksUpNames)) return undefined;
  const isDead = (node: Node) =>
    ancestorsOf(node).some((each) => is(each, 'if') && each.parts.some(misspellsMain));
  const decorated = tree.flatMap(
    (node, nth) => (is(node, 'decorator') && tree[nth + within(node).length]) || [],
  );
  return reachedFrom(
    [...tree.filter((node) => isOuter(node) && !isDead(node)), ...decorated.flatMap(wholeOf)],
    definitionsIn(tree),
  );
}

export function neverCalled(
  tree: Tree,
  action: Action,
  isAbout = (_prose: string) => true,
): NamedPlace | undefined {
  const live = liveIn(tree);
  if (!live || (live.some(signs[action]) && isAbout(factsOf(live).words))) return undefined;
  const definitions = definitionsIn(tree);
  // The function that leads to the most code is the one that was meant to start it all.
  const [widest] = definitions
    .map((definition) => ({ definition, reached: reachedFrom(wholeOf(definition), definitions) }))
    .filter(({ reached }) => reached.some(signs[action]) && isAbout(factsOf(reached).strings.join('\n')))
    .sort((one, other) => other.reached.length - one.reached.length);
  return widest && { name: widest.definition.text, place: placeOf(widest.definition) };
}

export function fixedSeed(tree: Tree): Place | undefined {
  const seeds = reachedFrom(tree.filter(isOuter), definitionsIn(tree)).filter((node) =>
    is(node, 'call', 'seed', 'Random'),
  );
  const isFixed = (call: Node) =>
    call.text === 'seed' && is(call.parent, 'expression') && isLiteral(argumentsOf(call)[0]);
  const [seed] = seeds;
  if (!seed || !seeds.every(isFixed) || hasErrors(tree)) return undefined;
  // A seed under an `if`, or in a function for testing, may never be set.
  const isAlwaysRun = (heading: Node) =>
    is(heading, 'def') && !heading.parent && !/test|debug/i.test(heading.text);
  return ancestorsOf(seed).slice(1).every(isAlwaysRun) ? placeOf(seed) : undefined;
}

export function localChanges(tree: Tree): NamedPlace[] {
  const isChanged = (node: Node) =>
    is(node, 'name') && node.isSet && isAny(node.parent, 'assignment', 'update');
  const outerNames = new Set(tree.filter((node) => isChanged(node) && isOuter(node)).map(({ text }) => text));
  return definitionsIn(tree)
    .map(wholeOf)
    .flatMap((nodes) => {
      const passedOut = factsOf(
        nodes.filter((node) => isAny(node, 'global', 'return', 'yield')).flatMap(within),
      ).names;
      return nodes
        .filter((node) => isChanged(node) && outerNames.has(node.text) && !passedOut.includes(node.text))
        .map((node) => ({ name: node.text, place: placeOf(node) }));
    });
}
