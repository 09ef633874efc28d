import type { TextFile } from '../../../machines/classroom/source.ts';
import type { Facts } from '../runs/code.ts';
import { treeOf } from './parse.ts';
import { is, isAny, isNamed, type Node, type Tree, tokensOf } from './tree.ts';

const numberOf = ({ text }: Node) => Number(text.replaceAll('_', ''));

export function factsOf(tree: Tree): Facts {
  const textsOf = (...kinds: string[]) =>
    tree.filter((node) => isAny(node, ...kinds)).map(({ text }) => text);
  const dividers = tree.filter(
    (node) =>
      is(node, 'operation', '/', '//') || is(node, 'update', '/=', '//=') || is(node, 'call', 'divmod'),
  );
  return {
    names: textsOf('name', 'member', 'keyword', 'module'),
    numbers: tree.filter((node) => is(node, 'number')).map(numberOf),
    strings: textsOf('string', 'f-string'),
    words: textsOf('name', 'member', 'keyword', 'module', 'number', 'string', 'f-string')
      .join('\n')
      .toLowerCase(),
    operators: textsOf('operation', 'update'),
    divisors: dividers.flatMap(({ parts }) => parts.slice(-1)).map(numberOf),
    calls: textsOf('call'),
    targets: tree.filter((node) => node.isSet && isNamed(node)).map(({ text }) => text),
  };
}

export const factsIn = (files: readonly Pick<TextFile, 'text'>[]) =>
  factsOf(files.flatMap(({ text }) => treeOf(text)));

/**
 * A program's tokens, apart from its comments, spacing and quotes. The names that it makes up are numbered in
 * order of first use, so renaming them changes nothing.
 */
export function fingerprint(text: string): string[] {
  const tree = treeOf(text);
  const isImported = ({ parent }: Node) => isAny(parent, 'import', 'from');
  const own = new Map<string, string>();
  for (const node of tree)
    if (node.isSet && isNamed(node) && !isImported(node) && !own.has(node.text))
      own.set(node.text, `#${own.size}`);
  const renamed = (node: Node) =>
    isAny(node, 'string', 'f-string') ? node.text : (own.get(node.text) ?? node.text);
  return tree.filter(({ parent }) => !parent).flatMap((statement) => tokensOf(statement, renamed));
}
