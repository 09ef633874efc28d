import type { TextFile } from '../../../machines/classroom/marking/program.ts';

export const isPythonFile = (name: string) => /\.pyw?$/i.test(name);

export const moduleOf = (name: string) => name.replace(/^.*\//, '').replace(/\.pyw?$/i, '');

/** The top-level name of each module that the code imports. */
export function importsOf(code: string): string[] {
  const statements = [...code.matchAll(/(?:^|[;:])[ \t]*(?:from +([\w.]+) +)?import +([\w., ]*)/gm)];
  const names = statements.flatMap(([, from, list = '']) => (from ? [from] : list.split(',')));
  return [...new Set(names.flatMap((name) => /\w+/.exec(name) ?? []))];
}

export const asksForInput = (code: string) => /\binput\b/.test(code);

/** A file, and those of its neighbours that it imports, however indirectly. */
export function withImports(main: TextFile, neighbours: readonly TextFile[]): TextFile[] {
  const files = new Set([main]);
  for (const { text } of files) {
    const wanted = importsOf(text);
    for (const file of neighbours)
      if (file.name !== main.name && wanted.includes(moduleOf(file.name))) files.add(file);
  }
  return [...files];
}
