import type { Construct } from '../../../machines/classroom/constructs.ts';
import { isAssigned, settersOf } from './names.ts';
import { is, isAny, isNamed, type Node, type Tree } from './tree.ts';

/** These constructs cover several operators, functions or kinds of node. Any other goes by its own name. */
const families: Partial<Record<Construct, string>> = {
  variable: 'assignment',
  arithmetic: '+ - * / += -= *= /=',
  '//': '//=',
  '%': '%=',
  comparison: '== != < <= > >=',
  in: 'not-in',
  import: 'from',
  try: 'except finally',
  'True and False': 'True False',
  slice: 'Slice',
  'string methods':
    '.lower .upper .title .capitalize .strip .lstrip .rstrip .split .join .replace .isdigit .isdecimal .isnumeric .isalpha .startswith .endswith',
  'list methods': '.append .insert .pop .remove .sort .reverse .index .count',
  'file methods': '.read .readline .readlines .write .close',
};

/** Every program has these, and they need no teaching. */
const plain = ['name', 'module', 'member', 'keyword', 'number', 'string', 'expression'];

function labelsOf(node: Node, own: ReadonlySet<string>): string[] {
  const { kind, text, parts } = node;
  if (kind === 'call') return own.has(text) ? [] : is(parts[0], 'member') ? [`.${text}`, text] : [text];
  if (kind === 'operation' && text === '+' && parts.some((part) => isAny(part, 'string', 'f-string')))
    return ['joining text'];
  if (kind === 'operation' || kind === 'update' || kind === 'constant') return [text.replace(' ', '-')];
  if (kind === 'parameters' && parts.length === 0) return [];
  if (kind.includes('Comprehension')) return ['comprehension'];
  return plain.includes(kind) ? [] : [kind];
}

const isUnpacking = (node: Node) =>
  (is(node, 'tuple') && node.isSet) ||
  ((is(node, 'assignment', '=') || is(node, 'for')) && node.parts.filter(({ isSet }) => isSet).length > 1);

const changesVariable = (node: Node, tree: Tree) =>
  is(node, 'update') || (isAssigned(node) && settersOf(tree, node.text).filter(isAssigned).length > 1);

/** One that is not in `constructs` goes by Python's or the parser's name. */
export function constructsOf(tree: Tree): Set<string> {
  const own = new Set(
    tree.filter((node) => node.isSet && isNamed(node) && !is(node.parent, 'from')).map(({ text }) => text),
  );
  return new Set(
    tree.flatMap((node) => {
      const labels = labelsOf(node, own);
      const family = Object.entries(families).find(([, members]) =>
        members.split(' ').includes(labels[0] ?? ''),
      );
      return [
        ...(family ? [family[0]] : labels.slice(-1)),
        ...(isUnpacking(node) ? ['tuple unpacking'] : []),
        ...(changesVariable(node, tree) ? ['changing a variable'] : []),
      ];
    }),
  );
}
