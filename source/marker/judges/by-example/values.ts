import { inWords, withoutEscapes } from '../../runs/reading.ts';
import type { Played } from './playing.ts';

/** One line of the screen, or of a file. */
export interface ShownLine {
  readonly text: string;
  /** The user typed this at the end of the line. Only a prompt has one. */
  readonly reply?: string;
  /** It is empty for the screen. */
  readonly file: string;
  /** In a traced run, this is the line of code that printed it. */
  readonly origin?: number | undefined;
}

export function linesOf({ steps, files, origins }: Played): ShownLine[] {
  const lines: ShownLine[] = [];
  let unfinished = '';
  for (const step of steps) {
    if (step.type === 'drawn') continue;
    const parts = withoutEscapes(unfinished + step.text).split('\n');
    unfinished = parts.pop() ?? '';
    const line = { file: '', origin: origins.get(step), ...(step.type === 'asked' && { reply: '' }) };
    lines.push(...parts.map((text) => ({ ...line, text })));
    if (step.type === 'printed') continue;
    lines.push({ ...line, text: unfinished, reply: step.reply ?? '' });
    unfinished = '';
  }
  const written = files.flatMap(({ name, text }) =>
    text.split(/\r?\n/).map((text) => ({ text, file: name })),
  );
  return [...lines, { text: unfinished, file: '' }, ...written].filter(
    (line: ShownLine) => line.text.trim() !== '' || line.reply,
  );
}

/** The outcome words, and the texts that were typed or made from what was typed. */
export interface Vocabulary {
  readonly words: readonly string[];
  readonly texts: readonly string[];
}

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

const escaped = (text: string) =>
  text.replace(/[^\p{L}\d\s]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`);
const edged = (text: string, end = '(?![\\p{L}\\d])') =>
  `${/^[\p{L}\d]/u.test(text) ? '(?<!\\p{L})' : ''}${escaped(text).replace(/\s+/g, '\\s+')}${/[\p{L}\d]$/u.test(text) ? end : ''}`;
const anyOf = (texts: readonly string[], end?: string) =>
  texts
    .toSorted((one, other) => other.length - one.length)
    .map((text) => edged(text, end))
    .join('|') || '(?!)';
const numberWords = Array.from({ length: 13 }, (_, number) => inWords(number));
export const folded = (text: string) => text.toLowerCase().replace(/\s+/g, ' ');

function readValue(match: RegExpExecArray): Pick<Value, 'kind' | 'text' | 'meanings'> {
  const [text] = match;
  const { word, typed, figures } = match.groups ?? {};
  if (word) return { kind: 'word', text, meanings: [folded(text)] };
  if (typed) return { kind: 'text', text, meanings: [text] };
  const number = figures ? Number(figures.replaceAll(',', '')) : numberWords.indexOf(folded(text));
  if (!text.startsWith('-')) return { kind: 'number', text, meanings: [number] };
  const isMinus = /^[\s([{,=]?$/.test(match.input.charAt(match.index - 1));
  return { kind: 'number', text, meanings: isMinus ? [-number] : [number, -number] };
}

export function valuesIn(lines: readonly ShownLine[], { words, texts }: Vocabulary): Value[] {
  // In a file, a comma between digits is likelier to part two numbers than to mark the thousands.
  const patternFor = (thousands: string) =>
    new RegExp(
      `(?<word>${anyOf(words)})|(?<typed>${anyOf(texts, '(?!\\p{L})')})|-?\\p{Sc}?(?<figures>(?:${thousands}\\d+)(?:\\.\\d+)?)|${anyOf(numberWords)}`,
      'giu',
    );
  const [onScreen, inFile] = [patternFor('\\d{1,3}(?:,\\d{3})+(?!\\d)|'), patternFor('')];
  return lines.flatMap(({ text, file, origin, reply }, line) => {
    const groups: {
      gap: string;
      parting?: string;
      values: Pick<Value, 'kind' | 'text' | 'meanings' | 'start'>[];
    }[] = [];
    let end = 0;
    for (const match of text.matchAll(file ? inFile : onScreen)) {
      const [value, gap, last] = [
        { ...readValue(match), start: match.index },
        folded(text.slice(end, match.index)),
        groups.at(-1),
      ];
      end = match.index + match[0].length;
      const isNeighbour = last?.values[0]?.kind === value.kind && !/\p{L}/u.test(gap);
      if (last && isNeighbour) last.parting ??= gap.trim();
      if (isNeighbour && last?.parting === gap.trim()) last.values.push(value);
      else groups.push({ gap, values: [value] });
    }
    const wording = groups.map(({ gap, values }) => `${gap.trim()}<${values[0]?.kind}>`).join('');
    const blanked = [file, origin, reply !== undefined, wording, folded(text.slice(end)).trim()].join('|');
    return groups.flatMap(({ gap, values }, group) =>
      values.map((value, nth) => ({
        ...value,
        line,
        blank: `${blanked}|${group}`,
        neighbours: { nth, count: values.length, isInBrackets: /\[['"]?$/.test(gap) },
      })),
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
