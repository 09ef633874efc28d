export const isPythonFile = (name: string) => /\.pyw?$/i.test(name);

export const moduleOf = (name: string) => name.replace(/^.*\//, '').replace(/\.pyw?$/i, '');

export const fileOfModule = (module: string) => `${module}.py`;

/** The top-level name of each module that the code imports. */
export function importsOf(code: string): string[] {
  const statements = [...code.matchAll(/(?:^|[;:])[ \t]*(?:from +([\w.]+) +)?import +([\w., ]*)/gm)];
  const names = statements.flatMap(([, from, list = '']) => (from ? [from] : list.split(',')));
  return [...new Set(names.flatMap((name) => /\w+/.exec(name) ?? []))];
}

/** Makes a test of whether the code may load a file: as a module, as part of a package, or by its name in quotes. */
export function loadedBy(code: string): (name: string) => boolean {
  const lines = code.replace(/^[ \t]*#.*/gm, '').toLowerCase();
  const loading = lines.split('\n').filter((line) => /import|exec|runpy|\.pyw?["']/.test(line));
  const words = new Set(loading.flatMap((line) => line.match(/[\p{L}\d_]+/gu) ?? []));
  return (name) => {
    const path = name.toLowerCase();
    const module = moduleOf(path.replace(/\/__init__\.py$/, ''));
    return words.has(module) || loading.some((line) => line.includes(fileOfModule(module)));
  };
}

export const asksForInput = (code: string) => /\binput\b/.test(code);

/** Whether a text holds a program. Capitals are allowed, because a word processor adds them. */
export const holdsPython = (text: string) =>
  /^[ \t]*(?:import +\w+(?: *[,;#]| +as |[ \t]*$)|from +\w+ +import |def +\w+ *\(|print *[("“])|= *(?:int *\( *)?(?:raw_)?input *\(/im.test(
    text,
  );

/** A virtual environment has this file, whatever its folder is called. */
export const environmentMarker = 'pyvenv.cfg';

/** The tools make these folders and files, and a pupil writes nothing in them. */
export const isMadeByPython = (name: string) => /^(?:__pycache__|site-packages)$|\.py[co]$/.test(name);
