import type { Slip } from '../runs/code.ts';
import { opensToRead } from './habits.ts';
import {
  definitionsOf,
  isAssigned,
  isNearly,
  isRead,
  isVariable,
  readersOf,
  settersOf,
  targetOf,
  usesOf,
  valuesGiven,
} from './names.ts';
import { type Finder, ifForWhile, misspeltMain, wrongTests } from './slips-in-tests.ts';
import {
  ancestorsOf,
  argumentsOf,
  contains,
  hasErrors,
  is,
  isAny,
  isCalled,
  isNamed,
  isSame,
  isStatement,
  type Node,
  placeOf,
  statementOf,
  type Tree,
  wholeOf,
  within,
} from './tree.ts';

// Finds lines that Python accepts, but that cannot mean what they say. They only explain a fault that a run has shown.

/** As in `x = print("Sides?")` and `int(print("Sides?"))`. */
export const printForInput: Finder = (node, tree) => {
  if (!is(node, 'call', 'print')) return false;
  const target = targetOf(node);
  const isUsed = target
    ? readersOf(tree, target.text).length > 0
    : is(node.parent, 'call', 'int', 'float') ||
      is(node.parent, 'member') ||
      is(node.parent, 'operation', '==', '!=');
  return isUsed && 'print only shows a message, and does not wait for a reply. Use input to ask a question';
};

/** A file is opened for reading, and is then only written to. */
export const missingMode: Finder = (node, tree) => {
  if (!opensToRead(node)) return false;
  const target = targetOf(node);
  const uses = (target ? usesOf(tree, target) : [node]).filter(
    ({ parent }) => !is(parent, 'member', 'close'),
  );
  const isWritten = ({ parent }: Node) =>
    is(parent, 'member', 'write', 'writelines') ||
    is(parent, 'call', 'dump', 'writer', 'DictWriter') ||
    (is(parent, 'call', 'print') && parent?.parts.some((part) => is(part, 'keyword', 'file')));
  const fix = `open(${node.parts[1]?.written}, "w")`;
  return (
    uses.length > 0 &&
    uses.every(isWritten) &&
    `the file is opened for reading. To write to it, use ${fix}, or "a" to add to it`
  );
};

const quotedTruth: Finder = (node, tree) =>
  is(node, 'string', 'True', 'False') &&
  valuesGiven(tree, targetOf(node)?.text ?? '').some((each) => is(each, 'constant', 'True', 'False')) &&
  `${node.written} in quotes is text. Take the quotes away`;

const loopOfOne: Finder = (node) =>
  is(node, 'call', 'range') &&
  is(node.parent, 'for') &&
  ['1', '0,1', '1,2'].includes(
    argumentsOf(node)
      .map(({ text }) => text)
      .join(),
  ) &&
  `${node.written} has only one number in it, so the loop runs once`;

/** A function is named where its result is needed. It may be named without brackets to be called later. */
const missingBrackets: Finder = (node, tree) => {
  const { parent, text } = node;
  if (!isRead(node) || isCalled(node)) return false;
  const isOwn =
    definitionsOf(tree, text).length > 0 && !isVariable(tree, text) && !contains(tree, 'decorator');
  const isMethod =
    is(node, 'member', 'lower', 'upper', 'strip', 'isdigit') && !is(node.parts[0], 'name', 'str');
  if (!isMethod && !(isOwn && !is(parent, 'member'))) return false;
  const callsValues = tree.some((each) => isCalled(each) && (!isNamed(each) || isVariable(tree, each.text)));
  const isShown =
    isAny(parent, 'expression', 'operation', 'member', 'f-string', 'if', 'elif', 'while') ||
    is(parent, 'call', 'print', 'str', 'int', 'format', 'write');
  const isKept =
    isAny(parent, 'assignment', 'update', 'return') ||
    (is(parent, 'call') && definitionsOf(tree, parent?.text ?? '').length > 0);
  return (
    (isShown || (isKept && !callsValues)) &&
    `${text} has no brackets after it, so it is not called. Write ${text}()`
  );
};

/** A statement works out a value and does nothing with it. */
const droppedResult: Finder = (node, tree) => {
  if (!is(node.parent, 'expression') || contains(ancestorsOf(node), 'try')) return false;
  if (is(node, 'operation', '==')) return '== only compares two values. Use = to give a variable a value';
  const body = is(node, 'call') ? definitionsOf(tree, node.text).flatMap(wholeOf) : [];
  const hasEffect = (each: Node) =>
    isAny(each, 'global', 'with', 'raise') ||
    (is(each, 'call') && is(each.parent, 'expression')) ||
    (each.isSet && isAny(each, 'member', 'index'));
  const isPure =
    is(node, 'operation', '+', '-', '*', '/', '//') ||
    is(node, 'call', 'int', 'abs', 'max', 'min', 'round', 'str', 'floor', 'dumps', 'lower', 'upper') ||
    (body.some((each) => is(each, 'return') && each.parts.length > 0) && !body.some(hasEffect));
  const isPause = contains(within(node), 'call', 'input', 'print');
  return isPure && !isPause && 'a value is worked out, but it is not kept. Store it in a variable with =';
};

const signAfterEquals: Finder = (node) => {
  const sign = is(node, 'assignment') && node.parts[1]?.written.slice(0, 2);
  return (
    sign &&
    (sign[0] === '+' || sign === '- ') &&
    `=${sign[0]} replaces the value. To change it, write ${sign[0]}=`
  );
};

const misspeltStore: Finder = (node, tree) => {
  if (!isAssigned(node) || !isNamed(node) || tree.some((each) => each !== node && isNamed(each, node.text)))
    return false;
  const meant = tree.find(
    (each) => isRead(each) && isNearly(node.text, each.text) && isVariable(tree, each.text),
  );
  return meant && `${node.text} is given a value that is never used. Perhaps it should be ${meant.text}`;
};

/** An index is the counter of a loop that has ended. */
const leftoverCounter: Finder = (node, tree) => {
  if (!is(node, 'name') || !is(node.parent, 'index') || node.parent?.parts[1] !== node) return false;
  const loops = settersOf(tree, node.text).map(({ parent }) => parent);
  const hasEnded = (loop: Node | undefined) =>
    loop && is(loop, 'for') && !wholeOf(loop).some((each) => each === node || is(each, 'break'));
  return (
    loops.length > 0 &&
    loops.every(hasEnded) &&
    `${node.text} is left over from a loop that has ended, so it is always the last one`
  );
};

/** As in `one - one` and `[one, one]`, or one call made twice with the same variables. */
const sameTwice: Finder = (node, tree) => {
  const isStored = (each: Node | undefined) => isAny(each, 'name', 'member', 'index');
  const given = is(node, 'call') ? argumentsOf(node) : node.parts;
  const isPair = isAny(node, 'call', 'list', 'tuple') || is(node, 'operation', '-', '/', '//');
  if (isPair && given.length === 2 && isStored(given[0]) && isSame(given[0], given[1]))
    return `${given[0]?.written} is used twice. Perhaps one of them should be something else`;
  if (!is(node, 'call') || !is(node.parent, 'expression') || given.length === 0 || !given.every(isStored))
    return false;
  const before = tree[tree.indexOf(node) - 1 - within(statementOf(node)).length];
  return (
    isSame(before, node.parent) &&
    before?.parent === node.parent?.parent &&
    'the line is the same as the one before it'
  );
};

const missingF: Finder = (node, tree) => {
  if (!is(node, 'string')) return false;
  const name = [...node.text.matchAll(/\{(\w+)[^}]*\}/g)].find(
    ([, each = '']) => settersOf(tree, each).length > 0,
  );
  const scope = targetOf(node) || !is(statementOf(node), 'expression') ? tree : within(statementOf(node));
  return (
    name &&
    !contains(scope, 'member', 'format') &&
    `${name[0]} comes out with its braces, because the text has no f before its opening quote`
  );
};

const quotedVariable: Finder = (node, tree) => {
  if (!is(node, 'string') || !isVariable(tree, node.text)) return false;
  const statement = within(statementOf(node));
  const isLastShown = is(statement[1], 'call', 'print') && statement.at(-1) === node && statement.length > 4;
  const isSlip =
    is(node.parent, 'call', 'write', 'str', 'int') ||
    (isLastShown && readersOf(tree, node.text).length === 0);
  return isSlip && `${node.written} in quotes is only a word. Take the quotes away to use the variable`;
};

const finders: Readonly<Record<Slip['kind'], readonly Finder[]>> = {
  test: wrongTests,
  output: [missingF, quotedVariable],
  step: [
    ...[printForInput, missingMode, misspeltMain, quotedTruth, ifForWhile, loopOfOne, missingBrackets],
    ...[droppedResult, signAfterEquals, misspeltStore, leftoverCounter, sameTwice],
  ],
};

/** The search takes time that grows with the square of a program's length, so a huge program gets none. */
const mostNodes = 6000;

export function slipsIn(tree: Tree): Slip[] {
  if (tree.length > mostNodes || hasErrors(tree)) return [];
  return tree.filter(isStatement).flatMap((statement) => {
    const nodes = within(statement);
    for (const kind of ['test', 'output', 'step'] as const) {
      const sentence = finders[kind]
        .flatMap((finder) => nodes.map((node) => finder(node, tree)))
        .find(Boolean);
      if (sentence) return { kind, place: placeOf(statement), sentence };
    }
    return [];
  });
}
