import type { Place } from '../../../machines/classroom/source.ts';
import { historyOf, isSamePlace, type Line, numberIn, only } from '../runs/evidence/lines.ts';
import type { Crash } from '../runs/program.ts';
import { definitionsOf, isAssigned, isNearly, isVariable, readersOf, settersOf } from './names.ts';
import { slipsIn } from './slips.ts';
import { oddIndent } from './syntax-hints.ts';
import {
  ancestorsOf,
  contains,
  is,
  isAny,
  isNamed,
  type Node,
  nodesAt,
  placeOf,
  statementOf,
  type Tree,
  wholeOf,
  within,
} from './tree.ts';

// Finds the earlier line that plainly caused a crash. In any doubt, the crash keeps its own line.

interface Scene {
  readonly tree: Tree;
  /** The lines that ran, up to the one that crashed. */
  readonly lines: readonly Line[];
  readonly crashed: Line;
  /** The name that the error's message gives, if it gives one. */
  readonly name: string;
}
type Cause = (scene: Scene) => Place | undefined;

const lastCallOf =
  (name: string): Cause =>
  ({ tree, lines, crashed }) =>
    lines.findLast((line) => line.index < crashed.index && contains(nodesAt(tree, line), 'call', name));

const throwOfZero: Cause = ({ lines, crashed }) =>
  crashed.reads
    .filter(({ value }) => value === 0)
    .map((each) => historyOf(lines, crashed, each).at(-1))
    .find((line) => line && line.thrown.length > 0 && !line.isSum);

/** A reply was used as a number while still text. Its int() belongs where it is asked for, or where it is returned. */
const textReply: Cause = ({ tree, lines, crashed }) => {
  const has = (line: Line, test: (node: Node) => boolean) => nodesAt(tree, line).some(test);
  const joinsText = (node: Node) => is(node, 'operation', '+') && contains(node.parts, 'string');
  const wantsNumber = (node: Node) =>
    is(node, 'operation', '==', '!=', 'in', 'not in') &&
    contains(node.parts.slice(1).flatMap(within), 'number');
  if (has(crashed, joinsText)) return undefined;
  const texts = crashed.reads.filter(
    (each) => typeof each.value === 'string' && !Number.isNaN(numberIn(each)),
  );
  const causes = texts.map((each) => {
    const history = historyOf(lines, crashed, each);
    const asker = history.at(-1);
    if (!asker?.asked.length) return undefined;
    const addresses = history.flatMap(({ changes }) =>
      changes.filter(({ value }) => value === each.value).map(({ address }) => address),
    );
    const users = lines.filter(
      (line) => line.index < crashed.index && line.reads.some(({ address }) => addresses.includes(address)),
    );
    const isMeantAsText = users.some(
      (line) =>
        has(line, (node) => is(node, 'call', 'isdigit', 'isnumeric', 'int')) ||
        (line.kind === 'test' && !has(line, wantsNumber)),
    );
    const handover = history.findLast((line) => line !== asker && has(line, (node) => is(node, 'return')));
    return isMeantAsText ? handover : asker;
  });
  return only(causes);
};

/** None comes from a function that ends with no result, or from a call such as print() that has none. */
const missingResult: Cause = ({ tree, lines, crashed }) => {
  const isNone = ({ address }: Line['reads'][number]) =>
    lines.some(({ changes }) => changes.some((each) => each.address === address && each.text === 'None'));
  const none = crashed.reads.find((each) => each.value === null && isNone(each));
  const setter = none ? historyOf(lines, crashed, none).at(-1) : crashed;
  const isSetToNone = (node: Node) => is(node, 'constant', 'None') && is(node.parent, 'assignment');
  const last = setter && lines[setter.index - 1];
  if (!setter || !last || nodesAt(tree, setter).some(isSetToNone)) return undefined;
  const hasCalled =
    last.call > setter.call &&
    lines.some((line) => line.kind === 'call' && line.call === setter.call && line.line === setter.line);
  if (!hasCalled) return setter;
  const owner = nodesAt(tree, last)
    .flatMap(ancestorsOf)
    .find((node) => is(node, 'def'));
  return owner && !wholeOf(owner).some((node) => is(node, 'return') && node.parts.length > 0)
    ? last
    : undefined;
};

/** A name that is never set may be misspelt where it should be set, or another may be set twice in its place. */
const unsetName: Cause = ({ tree, lines, name }) => {
  if (settersOf(tree, name).some(isAssigned)) return undefined;
  const misspelt = tree.find(
    (node) => isAssigned(node) && isNearly(name, node.text) && readersOf(tree, node.text).length === 0,
  );
  const isWord = tree.some(
    (node) => isAny(node, 'string', 'f-string') && node.text.toLowerCase().includes(name.toLowerCase()),
  );
  const readers = new Set(readersOf(tree, name).map(statementOf));
  return misspelt && (isWord || readers.size > 1) ? placeOf(misspelt) : twiceSet(lines, name);
};

/** Of two lines that set `dice1`, the second was meant to set `dice2`. */
function twiceSet(lines: readonly Line[], name: string): Line | undefined {
  const stemOf = (each: string) => each.replace(/\d/g, '');
  const twins = lines.flatMap((line) =>
    line.changes
      .filter((each) => each.name !== name && stemOf(each.name) === stemOf(name))
      .map((each) => ({ line, each })),
  );
  const [first, second] = twins;
  if (!first || !second || second.each.address !== first.each.address || twins.length > 2) return undefined;
  if (second.line.reads.some(({ address }) => address === first.each.address)) return undefined;
  return name < first.each.name ? first.line : second.line;
}

/** If several lines use one variable as an index, the fault is in the line that sets it, and not in the one that crashed. */
const sharedPosition: Cause = ({ tree, lines, crashed }) => {
  const isPosition = (node: Node) =>
    is(node, 'name') && is(node.parent, 'index') && node.parent?.parts[1] === node;
  const name = nodesAt(tree, crashed).find(isPosition)?.text ?? '';
  const users = new Set(readersOf(tree, name).filter(isPosition).map(statementOf));
  const setter = lines.findLast(
    ({ index, changes }) => index < crashed.index && changes.some((each) => each.name === name),
  );
  if (!name || !setter || setter.kind === 'call') return undefined;
  const isFixedRange = (node: Node) => is(node, 'call', 'range') && contains(within(node), 'number');
  return users.size > 1 || nodesAt(tree, setter).some(isFixedRange) ? setter : undefined;
};

const missingSelf: Cause = ({ tree, name }) =>
  definitionsOf(tree, name).find(
    ({ parent, parts }) => is(parent, 'class') && !is(parts[1]?.parts[0], 'name', 'self'),
  );

/** A slip is to blame if the line that crashed uses a variable which the slip's line names. */
const relatedSlip: Cause = ({ tree, lines, crashed }) => {
  const used = nodesAt(tree, crashed).filter((node) => isNamed(node) && isVariable(tree, node.text));
  const related = slipsIn(tree).filter(
    ({ kind, place }) =>
      kind === 'step' && nodesAt(tree, place).some((node) => used.some(({ text }) => isNamed(node, text))),
  );
  return only(lines.filter((line) => related.some(({ place }) => isSamePlace(place, line))));
};

const causes: readonly (readonly [RegExp, Cause])[] = [
  [/^TypeError/, relatedSlip],
  [/^ZeroDivisionError/, throwOfZero],
  [/^(?:Type|Attribute)Error: .*NoneType/, missingResult],
  [
    /^(?:UnsupportedOperation: not writable|TypeError: .*(?:bytes-like|must be str, not bytes))/,
    lastCallOf('open'),
  ],
  [/^ValueError: I\/O operation on closed/, lastCallOf('close')],
  [/^TypeError: \w+\.(\w+)\(\) takes \d+ positional/, missingSelf],
  [/^TypeError: (?!write).*\bstr\b/, textReply],
  [/^NameError: name '(\w+)'/, unsetName],
  [/^IndexError/, sharedPosition],
];

export function causeOf(tree: Tree, crash: Crash, lines: readonly Line[]): Place | undefined {
  const crashed = lines.findLast((line) => isSamePlace(line, crash));
  if (!crashed) return oddIndent(tree, crash);
  for (const [pattern, cause] of causes) {
    const found = pattern.exec(`${crash.error}: ${crash.message}`);
    const place = found && cause({ tree, lines, crashed, name: found[1] ?? '' });
    if (place) return place;
  }
  return undefined;
}
