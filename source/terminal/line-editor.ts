import { stripVTControlCharacters } from 'node:util';
import { controlCharacters, graphemes } from '../../machines/names.ts';
import type { Key } from './keys.ts';

/** A line is kept as the text on each side of the cursor. */
export interface Line {
  readonly before: string;
  readonly after: string;
  /** Ctrl+Y puts this text back. */
  readonly cut?: string;
  /** Whether the last key was a cut. Cuts in a row are put back together, as in a shell. */
  readonly isCutting?: boolean;
}

const mostCharacters = 200;
/** One character can hold any number of accents, so the length in UTF-16 units has a limit too. */
const mostUnits = mostCharacters * 16;

export const lineOf = (text: string): Line => ({ before: text, after: '' });
export const textOf = ({ before, after }: Line) => before + after;

/** A reach counts the characters that a key passes over, given them in order from the cursor outwards. */
type Reach = (characters: readonly string[]) => number;

/** Passes over any gap, and then over one word. */
const wordOf =
  (letter: RegExp): Reach =>
  (characters) => {
    const start = characters.findIndex((each) => letter.test(each));
    const end = characters.findIndex((each, place) => place > start && !letter.test(each));
    return start < 0 || end < 0 ? characters.length : end;
  };

const character: Reach = () => 1;
const word = wordOf(/[\p{L}\p{N}]/u);
const wordToSpace = wordOf(/\S/);
const everything: Reach = (characters) => characters.length;

function splitBefore({ before }: Line, reach: Reach): [kept: string, passed: string] {
  const characters = graphemes(before);
  const place = Math.max(0, characters.length - reach(characters.toReversed()));
  return [characters.slice(0, place).join(''), characters.slice(place).join('')];
}

function splitAfter({ after }: Line, reach: Reach): [kept: string, passed: string] {
  const characters = graphemes(after);
  const place = reach(characters);
  return [characters.slice(place).join(''), characters.slice(0, place).join('')];
}

type Edit = (line: Line) => Line;

const moveLeft =
  (reach: Reach): Edit =>
  (line) => {
    const [before, passed] = splitBefore(line, reach);
    return { before, after: passed + line.after, cut: line.cut };
  };

const moveRight =
  (reach: Reach): Edit =>
  (line) => {
    const [after, passed] = splitAfter(line, reach);
    return { before: line.before + passed, after, cut: line.cut };
  };

const cutSoFar = (line: Line) => (line.isCutting ? (line.cut ?? '') : '');

const cutLeft =
  (reach: Reach): Edit =>
  (line) => {
    const [before, passed] = splitBefore(line, reach);
    return passed === '' ? line : { ...line, before, cut: passed + cutSoFar(line), isCutting: true };
  };

const cutRight =
  (reach: Reach): Edit =>
  (line) => {
    const [after, passed] = splitAfter(line, reach);
    return passed === '' ? line : { ...line, after, cut: cutSoFar(line) + passed, isCutting: true };
  };

const eraseLeft: Edit = (line) => ({ ...moveLeft(character)(line), after: line.after });
const eraseRight: Edit = (line) => ({ ...moveRight(character)(line), before: line.before });

/** Swaps the characters on each side of the cursor, or at the end of the line the last two. */
function transpose(line: Line): Line {
  const moved = moveRight(character)(line);
  const characters = graphemes(moved.before);
  if (line.before === '' || characters.length < 2) return { ...line, isCutting: false };
  return { ...moved, before: [...characters.slice(0, -2), ...characters.slice(-2).reverse()].join('') };
}

/** Inserts as much of the text as fits. */
function insert({ before, after, cut }: Line, text: string): Line {
  let longer = before;
  for (const next of graphemes(text.slice(0, mostUnits))) {
    const whole = longer + next + after;
    if (whole.length > mostUnits || graphemes(whole).length > mostCharacters) break;
    longer += next;
  }
  return { before: longer, after, cut };
}

function firstLineOf(text: string): string {
  const lines = stripVTControlCharacters(text).split(/[\n\r\u2028\u2029]/);
  const cleaned = lines.map((line) => line.replaceAll('\t', ' ').replace(controlCharacters, ''));
  return cleaned.find((line) => line.trim() !== '') ?? '';
}

const edits: readonly (readonly [keys: readonly string[], edit: Edit])[] = [
  [['left', 'ctrl+b'], moveLeft(character)],
  [['right', 'ctrl+f'], moveRight(character)],
  [['alt+b', 'ctrl+left', 'alt+left'], moveLeft(word)],
  [['alt+f', 'ctrl+right', 'alt+right'], moveRight(word)],
  [['home', 'ctrl+a'], moveLeft(everything)],
  [['end', 'ctrl+e'], moveRight(everything)],
  [['backspace', 'ctrl+h'], eraseLeft],
  [['delete', 'ctrl+d'], eraseRight],
  [['alt+backspace', 'ctrl+backspace'], cutLeft(word)],
  [['alt+d', 'ctrl+delete'], cutRight(word)],
  [['ctrl+w'], cutLeft(wordToSpace)],
  [['ctrl+u'], cutLeft(everything)],
  [['ctrl+k'], cutRight(everything)],
  [['ctrl+y'], (line) => insert(line, line.cut ?? '')],
  [['ctrl+t'], transpose],
];

/** Edits the line as a shell would, or returns `undefined` if the key neither edits nor types. */
export function editLine(line: Line, { name, text }: Key): Line | undefined {
  if (text === undefined) return edits.find(([keys]) => keys.includes(name))?.[1](line);
  return insert(line, name === 'paste' ? firstLineOf(text) : text.replace(controlCharacters, ''));
}
