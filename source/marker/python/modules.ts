import { hasRun, isString, statementsOf } from './tokens.ts';

export const isPythonFile = (name: string) => /\.pyw?$/i.test(name);

export const moduleOf = (name: string) => name.replace(/^.*\//, '').replace(/\.pyw?$/i, '');

export const fileOfModule = (module: string) => `${module}.py`;

const namesFile = (token: string) => isString(token) && isPythonFile(token.slice(0, -1));

/** The top-level name of each module that the code imports. */
export function importsOf(code: string): string[] {
  const names = statementsOf(code).flatMap((tokens) => {
    if (tokens[0] === 'from') return tokens.includes('import') && tokens[1] !== '.' ? tokens.slice(1, 2) : [];
    return tokens[0] === 'import' ? tokens.filter((_, nth) => nth === 1 || tokens[nth - 1] === ',') : [];
  });
  return [...new Set(names)];
}

/** This parses the code only if some line could be such an import. */
export const importsModule = (code: string, module: string) =>
  code.split('\n').some((line) => line.includes('import') && line.includes(module)) &&
  importsOf(code).includes(module);

/** Makes a test of whether the code may load a file: as a module, as part of a package, or by its name in quotes. */
export function loadedBy(code: string): (name: string) => boolean {
  const loads = (token: string) => /import|exec|runpy/.test(token) && !isString(token);
  const loading = statementsOf(code).flatMap((tokens) =>
    tokens.some(loads) ? tokens : tokens.filter(namesFile),
  );
  const texts = loading.map((token) => token.toLowerCase());
  const words = new Set(texts.flatMap((token) => token.match(/[\p{L}\d_]+/gu) ?? []));
  return (name) => {
    const module = moduleOf(name.toLowerCase().replace(/\/__init__\.py$/, ''));
    return words.has(module) || texts.some((token) => token.includes(fileOfModule(module)));
  };
}

export const asksForInput = (code: string) => hasRun(code, 'input');

/** Whether the text has a statement that only Python would have. */
export const looksLikePython = (text: string) =>
  [
    '^ import _ $',
    '^ import _ ,',
    '^ import _ as',
    '^ from _ import',
    '^ def _ (',
    '= input (',
    'int ( input (',
  ].some((run) => hasRun(text, run));

/** Whether a text holds a program. A word processor adds capitals, and most of its lines need not be parsed. */
export function holdsPython(text: string): boolean {
  const mayBeCode = (line: string) => ['import', 'def', 'print', 'input'].some((word) => line.includes(word));
  const lines = text.toLowerCase().replaceAll('“', '"').replaceAll('raw_input', 'input').split('\n');
  const isCode = (line: string) =>
    looksLikePython(line) || hasRun(line, '^ print (') || line.replaceAll(' ', '').startsWith('print"');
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
