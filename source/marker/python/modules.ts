import { factsOf } from './facts.ts';
import { neverCalled } from './functions.ts';
import { signs } from './habits.ts';
import { treeOf } from './parse.ts';
import { hasErrors, is, isAny, type Node, type Tree, within } from './tree.ts';

export const isPythonFile = (name: string) => /\.pyw?$/i.test(name);

export const moduleOf = (name: string) => name.replace(/^.*\//, '').replace(/\.pyw?$/i, '');

export const fileOfModule = (module: string) => `${module}.py`;

/** The top-level name of each module that the code imports. */
export const importsOf = (text: string, file?: string) =>
  treeOf(text, file).flatMap((node) => (is(node, 'module') ? node.text : []));

/** This parses the code only if some line could be such an import. */
export const importsModule = (code: string, module: string) =>
  code.split('\n').some((line) => line.includes('import') && line.includes(module)) &&
  importsOf(code).includes(module);

/** Makes a test of whether the code may load a file: as a module, as part of a package, or by its name in quotes. */
export function loadedBy(code: string): (name: string) => boolean {
  const loads = (node: Node) =>
    isAny(node, 'import', 'from') ||
    is(node, 'call', 'exec', '__import__', 'import_module', 'run_path', 'run_module');
  const tree = treeOf(code);
  const loading = factsOf(tree.filter(loads).flatMap(within));
  const texts = [loading.words, ...factsOf(tree).strings.filter(isPythonFile)].map((text) =>
    text.toLowerCase(),
  );
  const words = new Set(texts.flatMap((token) => token.match(/[\p{L}\d_]+/gu) ?? []));
  return (name) => {
    const module = moduleOf(name.toLowerCase().replace(/\/__init__\.py$/, ''));
    return words.has(module) || texts.some((token) => token.includes(fileOfModule(module)));
  };
}

/** Whether the code asks anything when it is run by itself. A module may only define functions that ask. */
export const asksForInput = (code: string) =>
  treeOf(code).some(signs.asks) && !neverCalled(treeOf(code), 'asks');

/** Whether the code has a statement that only Python would have. `import duties are high` is no import. */
export const looksLikePython = (tree: Tree) =>
  tree.some(
    (node) =>
      (is(node, 'def') && is(node.parts[1], 'parameters') && node.parts[1]?.written.startsWith('(')) ||
      (is(node, 'call', 'input') && (is(node.parent, 'assignment') || is(node.parent, 'call', 'int'))) ||
      (isAny(node, 'import', 'from') && !hasErrors(tree.filter(({ line }) => line === node.line))),
  );

/** Whether a text holds a program. A word processor adds capitals, and most of its lines need not be parsed. */
export function holdsPython(text: string): boolean {
  const mayBeCode = (line: string) => ['import', 'def', 'print', 'input'].some((word) => line.includes(word));
  const lines = text.toLowerCase().replaceAll('“', '"').replaceAll('raw_input', 'input').split('\n');
  const prints = ([first, second]: Tree) =>
    (is(first, 'print') && is(second, 'string')) || (is(first, 'expression') && is(second, 'call', 'print'));
  const isCode = (line: string) => looksLikePython(treeOf(line)) || prints(treeOf(line));
  return lines
    .filter(mayBeCode)
    .slice(0, 1000)
    .some((line) => isCode(line.trim().slice(0, 200)));
}

/** A virtual environment has this file, whatever its folder is called. */
export const environmentMarker = 'pyvenv.cfg';

/** The tools make these folders and files, and a pupil writes nothing in them. */
export const isMadeByPython = (name: string) => /^(?:__pycache__|site-packages)$|\.py[co]$/.test(name);

/** A file is run as UTF-8, whatever it was saved in, so a first or second line that names another encoding is blanked. */
export const withoutCodingLine = (code: string) =>
  code
    .split('\n')
    .map((line, nth) => (nth < 2 && line.trimStart().startsWith('#') && line.includes('coding') ? '#' : line))
    .join('\n');
