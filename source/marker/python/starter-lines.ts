import { diffArrays } from 'diff';
import type { Texts } from '../../../machines/classroom/course.ts';
import type { Place, Source } from '../../../machines/classroom/source.ts';
import type { Crash } from '../runs/program.ts';
import { treeOf } from './parse.ts';
import { covers, isAny, isStatement, wholeOf } from './tree.ts';

// A starter's line is right unless the model answer changes it or its function, so a pupil is not sent to it.

/** A line's `owner` is the name of the function or class that it is in, and is empty at the top level. */
function linesOf(text: string, file: string) {
  const definitions = treeOf(text, file)
    .filter((node) => !node.parent && isAny(node, 'def', 'class'))
    .map((node) => ({ ...node, lastLine: wholeOf(node).findLast(isStatement)?.lastLine ?? node.line }));
  return text.split('\n').flatMap((line, index) => {
    const owner = definitions.find((each) => covers(each, { file, line: index + 1 }))?.text ?? '';
    return line.trim() === '' ? [] : { number: index + 1, code: line.trimEnd(), owner };
  });
}

type Line = ReturnType<typeof linesOf>[number];

/** Pairs each line of `after` that is unchanged with the same line of `before`. */
function unchanged(before: readonly Line[], after: readonly Line[]): Map<Line, Line> {
  const [olds, news] = [[...before], [...after]];
  const pairs = new Map<Line, Line>();
  const changes = diffArrays([...olds], [...news], {
    comparator: (one, other) => one.code === other.code,
    oneChangePerToken: true,
  });
  for (const { added, removed } of changes) {
    const [old, next] = [added ? undefined : olds.shift(), removed ? undefined : news.shift()];
    if (old && next) pairs.set(next, old);
  }
  return pairs;
}

/** These errors stop a file before it runs. Python's line number is then the only clue, so it is always given. */
const unreadable = ['SyntaxError', 'IndentationError', 'TabError'];

/** Functions are compared one at a time, so that a function which has only been moved still counts as unchanged. */
export function isBlameless(
  { starter, answer }: Texts,
  { main, files }: Source,
  place: Place | Crash,
): boolean {
  if (place.file !== main || ('error' in place && unreadable.includes(place.error))) return false;
  const own = linesOf(files.find(({ name }) => name === main)?.text ?? '', main);
  const line = own.find(({ number }) => number === place.line);
  if (!line) return false;
  const isBeside = ({ owner }: Line) => owner === line.owner;
  const [given, answered] = [linesOf(starter, main).filter(isBeside), linesOf(answer, main).filter(isBeside)];
  const original = unchanged(given, own.filter(isBeside)).get(line);
  const kept = [...unchanged(given, answered).values()];
  const isFunctionKept = kept.length === given.length && kept.length === answered.length;
  return original !== undefined && (line.owner ? isFunctionKept : kept.includes(original));
}
