import type { Action, Habit } from '../runs/code.ts';
import { argumentsOf, is, isAny, isNamed, type Node, within } from './tree.ts';

// Each test here errs towards yes, since a judge fails a program only for what it certainly cannot do.

const dice = [
  'random',
  'randint',
  'randrange',
  'randbelow',
  'getrandbits',
  'urandom',
  'secrets',
  'SystemRandom',
];
const otherChance = ['Random', 'uuid', 'time', 'datetime', 'numpy', 'exec'];
const stores = ['sqlite3', 'logging', 'shelve', 'dbm', 'tempfile', 'write_text', 'write_bytes', 'fdopen'];

const mentions = (node: Node, ...names: string[]) => isNamed(node, ...names) || is(node, 'module', ...names);

/** Whether it is a call of `open` with no mode, or with one that only reads. */
export function opensToRead(node: Node | undefined): boolean {
  if (!is(node, 'call') || !is(node?.parts[0], 'name', 'open')) return false;
  const parts = node?.parts ?? [];
  const named = parts.findIndex((part) => is(part, 'keyword', 'mode'));
  const mode = named >= 0 ? parts[named + 1] : parts[2];
  return !mode || is(mode, 'keyword') || is(mode, 'string', 'r', 'rt', 'rb');
}

const throws = (node: Node) =>
  isNamed(node, ...dice) || is(node, 'call', 'choice', 'choices', 'sample', 'shuffle', 'uniform');
const writes = (node: Node) =>
  (isNamed(node, 'open') && !opensToRead(node.parent)) || mentions(node, ...stores);

export const signs: Readonly<Record<Habit | Action, (node: Node) => boolean>> = {
  asks: (node) =>
    mentions(
      node,
      'input',
      'raw_input',
      'stdin',
      'fileinput',
      'getpass',
      'getch',
      'getche',
      'getwch',
      'getwche',
    ),
  throws,
  saves: (node) => writes(node) || isNamed(node, 'write', 'writelines', 'writerow', 'writerows', 'dump'),
  // Only importing one of these modules gives no random number, and neither does `time.sleep`.
  'uses chance': (node) =>
    throws(node) ||
    is(node, 'call', 'hash', 'id', 'set') ||
    (mentions(node, ...dice, ...otherChance) &&
      !is(node.parent, 'import', 'import') &&
      !is(node.parent, 'member', 'sleep')),
  'can repeat': (node) =>
    isAny(node, 'while', 'for', 'def', 'LambdaExpression') ||
    node.kind.includes('Comprehension') ||
    (is(node, 'call') && node.text.startsWith('exec')),
  'writes files': writes,
  'reads arguments': (node) => mentions(node, 'argv', 'argparse'),
  'seeds its dice': (node) =>
    is(node, 'call', 'seed', 'Random') &&
    node.parts.length > 1 &&
    !argumentsOf(node)
      .flatMap(within)
      .some((each) => is(each, 'call') || is(each, 'constant', 'None')),
  'pauses in a loop': (node) =>
    is(node, 'call', 'now') ||
    (is(node, 'call', 'range') &&
      within(node).some(
        (each) => is(each, 'operation', '**') || (is(each, 'number') && each.text.length > 6),
      )),
};
