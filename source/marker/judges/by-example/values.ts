import { range } from '../../../../machines/lists.ts';
import { inWords } from '../../runs/reading.ts';
import type { Line } from './playing.ts';

export type Vocabulary = Readonly<Record<'words' | 'texts', readonly string[]>>;
/** A number, an outcome word, or a text that was typed or made from what was typed. */
export type Value = ReturnType<typeof valuesIn>[number];

export const folded = (text: string) => text.toLowerCase().replace(/\s+/g, ' ');
const numberWords = range(13).map(inWords);
const notInWord = '(?!(?<=\\p{L})\\p{L})';

/** A pattern for any of the texts, the longest first, that does not match inside a longer word. */
function anyOf(texts: readonly string[], ending = ''): string {
  const sorted = texts.toSorted((one, other) => other.length - one.length);
  const patterns = sorted.map((text) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replace(/\s+/g, '\\s+'));
  return `${notInWord}(?:${patterns.join('|') || '(?!)'})${ending}${notInWord}`;
}

/** A value may have two meanings, since a dash after another character may be a minus sign or not. */
function read({ 0: text, groups: { word, typed, figures } = {}, index: start, input }: RegExpExecArray) {
  const number = figures ? Number(figures.replaceAll(',', '')) : numberWords.indexOf(folded(text));
  const signs = !text.startsWith('-') ? [1] : /^[\s([{,=]?$/.test(input.charAt(start - 1)) ? [-1] : [1, -1];
  const letters = word ? folded(word) : typed;
  const meanings: (number | string)[] = letters ? [letters] : signs.map((sign) => sign * number);
  return { kind: word ? 'word' : typed ? 'text' : 'number', text, start, meanings } as const;
}

/** A value's `blank` is its line's wording and its group there. Values of a kind with no words between are a group. */
export function valuesIn(lines: readonly Line[], { words, texts }: Vocabulary) {
  // An outcome word is read with any ending, so that "passed" can be seen to be close to "pass".
  const named = `(?<typed>${anyOf(texts)})|(?<word>${anyOf(words, '(?:(?<=\\p{L}{3})\\p{L}+)?')})`;
  const patternFor = (whole: string) =>
    new RegExp(`${named}|-?\\p{Sc}?(?<figures>(?:${whole})(?:\\.\\d+)?)|${anyOf(numberWords)}`, 'giu');
  // In a file, a comma between digits is likelier to part two numbers than to mark the thousands.
  const [onScreen, inFile] = [patternFor('\\d{1,3}(?:,\\d{3})+(?!\\d)|\\d+'), patternFor('\\d+')];
  return lines.flatMap((line) => {
    const groups: { gap: string; parting?: string; values: ReturnType<typeof read>[] }[] = [];
    let end = 0;
    for (const value of [...line.text.matchAll(line.file ? inFile : onScreen)].map(read)) {
      const [gap, last] = [folded(line.text.slice(end, value.start)).trim(), groups.at(-1)];
      end = value.start + value.text.length;
      if (last?.values[0]?.kind === value.kind && !/\p{L}/u.test(gap)) last.parting ??= gap;
      if (last?.values[0]?.kind === value.kind && last.parting === gap) last.values.push(value);
      else groups.push({ gap, values: [value] });
    }
    const gaps = groups.map(({ gap, values }) => gap + values[0]?.kind);
    const wording = [
      line.file,
      line.origin,
      line.reply === undefined,
      gaps,
      folded(line.text.slice(end)).trim(),
    ];
    return groups.flatMap(({ gap, values }, group) => {
      const row = { line, blank: `${wording}|${group}`, count: values.length, isList: /\[['"]?$/.test(gap) };
      return values.map((value, nth) => ({ ...value, ...row, nth }));
    });
  });
}

/** Names each value's place. The items of a list or a long row share one, so that an item too many is noticed. */
export function placesIn(runs: readonly { values: readonly Value[] }[], longRow = 4) {
  const all = runs.flatMap(({ values }) => values);
  const counts = new Map(all.map(({ blank, count }) => [blank, count]));
  const listed = all.filter(
    ({ blank, count, isList }) => isList || count >= longRow || count !== counts.get(blank),
  );
  const lists = new Set(listed.map(({ blank }) => blank));
  return ({ blank, nth }: Value) => (lists.has(blank) ? blank : `${blank}|${nth}`);
}
