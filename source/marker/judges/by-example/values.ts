import { range } from '../../../../machines/lists.ts';
import { inWords } from '../../runs/reading.ts';
import type { ShownLine } from './playing.ts';

/** A number, an outcome word, or a text that was typed or made from what was typed. */
export interface Value {
  readonly kind: 'number' | 'text' | 'word';
  readonly text: string;
  /** What it may stand for. A dash after another character may be a minus sign or not. */
  readonly meanings: readonly (number | string)[];
  /** The index of its line, and where in that line it starts. */
  readonly line: number;
  readonly start: number;
  /** The line with its values blanked, and which blank this is. Neighbours with no words between them share a blank. */
  readonly blank: string;
  readonly neighbours: { readonly nth: number; readonly count: number; readonly isInBrackets: boolean };
}

export interface Vocabulary extends Readonly<Record<'words' | 'texts', readonly string[]>> {
  /** Whether an outcome word also counts at the start of a longer one, as "pass" does in "passed". */
  readonly allowsEndings?: boolean | undefined;
}

export const folded = (text: string) => text.toLowerCase().replace(/\s+/g, ' ');
const numberWords = range(13).map(inWords);

/** A pattern for any of the texts, the longest first, that does not match inside a longer word. */
function anyOf(texts: readonly string[], allowsEndings = false): string {
  const patternOf = (text: string) =>
    `${/^\p{L}/u.test(text) ? '(?<!\\p{L})' : ''}${text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replace(/\s+/g, '\\s+')}${/\p{L}$/u.test(text) && !allowsEndings ? '(?!\\p{L})' : ''}`;
  return (
    texts
      .toSorted((one, other) => other.length - one.length)
      .map(patternOf)
      .join('|') || '(?!)'
  );
}

function readValue({ 0: text, groups = {}, index: start, input }: RegExpExecArray) {
  if (groups.word) return { kind: 'word', text, start, meanings: [folded(text)] } as const;
  if (groups.typed) return { kind: 'text', text, start, meanings: [text] } as const;
  const number = groups.figures
    ? Number(groups.figures.replaceAll(',', ''))
    : numberWords.indexOf(folded(text));
  const signs = !text.startsWith('-') ? [1] : /^[\s([{,=]?$/.test(input.charAt(start - 1)) ? [-1] : [1, -1];
  return { kind: 'number', text, start, meanings: signs.map((sign) => sign * number) } as const;
}

export function valuesIn(lines: readonly ShownLine[], { words, texts, allowsEndings }: Vocabulary): Value[] {
  const patternFor = (whole: string) =>
    new RegExp(
      `(?<word>${anyOf(words, allowsEndings)})|(?<typed>${anyOf(texts)})|-?\\p{Sc}?(?<figures>(?:${whole})(?:\\.\\d+)?)|${anyOf(numberWords)}`,
      'giu',
    );
  // In a file, a comma between digits is likelier to part two numbers than to mark the thousands.
  const [onScreen, inFile] = [patternFor('\\d{1,3}(?:,\\d{3})+(?!\\d)|\\d+'), patternFor('\\d+')];
  return lines.flatMap(({ text, file, origin, reply }, line) => {
    const groups: { gap: string; parting?: string; values: ReturnType<typeof readValue>[] }[] = [];
    let end = 0;
    for (const value of [...text.matchAll(file ? inFile : onScreen)].map(readValue)) {
      const [gap, last] = [folded(text.slice(end, value.start)).trim(), groups.at(-1)];
      end = value.start + value.text.length;
      if (last?.values[0]?.kind === value.kind && !/\p{L}/u.test(gap)) last.parting ??= gap;
      if (last?.values[0]?.kind === value.kind && last.parting === gap) last.values.push(value);
      else groups.push({ gap, values: [value] });
    }
    const wording = [
      file,
      origin,
      reply !== undefined,
      ...groups.map(({ gap, values }) => gap + values[0]?.kind),
      folded(text.slice(end)).trim(),
    ];
    return groups.flatMap(({ gap, values }, group) =>
      values.map((value, nth) => {
        const neighbours = { nth, count: values.length, isInBrackets: /\[['"]?$/.test(gap) };
        return { ...value, line, blank: [...wording, group].join('|'), neighbours };
      }),
    );
  });
}

/**
 * Gives a function that names a value's place. The items of a list share one place, so that a program cannot pass
 * with an item too many. A row of `longRow` values or more is taken for a list.
 */
export function placesOf(values: readonly Value[], longRow = 4): (value: Value) => string {
  const counts = new Map(values.map(({ blank, neighbours }) => [blank, neighbours.count]));
  const isListed = ({ blank, neighbours: { count, isInBrackets } }: Value) =>
    isInBrackets || count >= longRow || count !== counts.get(blank);
  const lists = new Set(values.filter(isListed).map(({ blank }) => blank));
  return ({ blank, neighbours }) => (lists.has(blank) ? blank : `${blank}|${neighbours.nth}`);
}
