import type { Place, Source, TextFile } from './run.ts';

// Hints from a program's text. They choose what to type and when to doubt, and never decide a pass.

export const isPythonFile = (name: string) => /\.pyw?$/i.test(name);
const isPython = ({ name }: TextFile) => isPythonFile(name);

export const codeOf = ({ files }: Pick<Source, 'files'>) =>
  files
    .filter(isPython)
    .map(({ text }) => text.replace(/^\s*#.*/gm, ''))
    .join('\n');

export const linesOf = ({ files }: Source, file: string) =>
  files.find(({ name }) => name === file)?.text.split('\n') ?? [];

export const lineAt = (source: Source, { file, line }: Place) => linesOf(source, file)[line - 1] ?? '';

/** The short strings in the code, which include whatever it compares an answer with. Those soon after `place` lead. */
export function literalsNear(source: Source, place: Place | undefined): string[] {
  const found = source.files.filter(isPython).flatMap(({ name, text }) =>
    text.split('\n').flatMap((code, index) => {
      const offset = name === place?.file ? index + 1 - place.line : 1000;
      const isCompared = /[=!]=|\bin\b|\bcase\b|startswith/.test(code);
      const distance = (offset < 0 ? -2 * offset : offset) + (isCompared ? 0 : 200);
      return [...code.matchAll(/(["'])(.*?)\1/g)].map(([, , literal = '']) => ({ literal, distance }));
    }),
  );
  const short = found.filter(({ literal }) => /^\w(?:[\w -]{0,12}\w)?$/.test(literal));
  return [
    ...new Set(short.sort((one, other) => one.distance - other.distance).map(({ literal }) => literal)),
  ];
}

/** The first part of the name of each module that the code imports, and each name that it takes from one. */
export function importsOf(code: string): string[] {
  const statements = [...code.matchAll(/(?:^|[;:])[ \t]*(?:from +([\w.]+) +)?import +([\w., ]*)/gm)];
  const names = statements.flatMap(([, from, list = '']) => (from ? [from] : list.split(',')));
  return [...new Set(names.flatMap((name) => /\w+/.exec(name) ?? []))];
}

export const isPython2 = (code: string) =>
  /\b(?:raw_input|xrange)\s*\(|(?:^|:)[ \t]*print(?:[ \t]+[\w"']|["'])|^\s*except +\w+ *, *\w+ *:|^\s*(?:el)?(?:if|while) .*<>|\.has_key\(|\.iteritems\(/m.test(
    code,
  );

export const looksLikePython = (code: string) =>
  /^\s*(?:import +[a-z]+(?: *,| +as |\s*$)|from +\w+ +import |def +\w+ *\()/m.test(code) &&
  !/^\s*(?:public |#include|using System|Dim |end(?:if|while)?\s*$)/im.test(code);
