import { type Topic, topics } from '../judges/topics.ts';

// A label is the part of a file's or a folder's name that names no pupil, such as "task 1" or "dice v2 final".

const oneOf = (words: string) => new RegExp(`^(?:${words})$`);
const taskNumbering = oneOf('task|part|question|q|t|exercise|ex|activity');
const versionNumbering = oneOf('version|v');
const plainWords =
  'my|main|game|program|project|code|python|homework|hw|work|untitled|document|copy|draft|task';
/** This also matches words that are run together, as in `mydicegame`. */
const isLabelWord = oneOf(`(?:${topics.flatMap(({ words }) => words).join('|')}|${plainWords}){1,4}`);
const numberOf = (text = '') =>
  /^[1-9]\d?$/.test(text) ? Number(text) : ['one', 'two', 'three'].indexOf(text) + 1;

export interface Word {
  /** The word in lower case. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** A `word`, such as "battle" or "old", is usually a label but can be a surname. */
  readonly role: 'name' | 'word' | 'task' | 'version';
}

const wordPattern =
  /\(\d{1,2}\)|\p{Lu}?\p{Ll}+?(?=task\d)|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|\p{L}+|\d+/gu;

function roleOf(text: string, next: string | undefined, before: Word | undefined): Word['role'] {
  if (numberOf(next) && taskNumbering.test(text)) return 'task';
  if ((numberOf(next) && versionNumbering.test(text)) || text.startsWith('(')) return 'version';
  // In "task1_07" and "dice_07", the last number may be all that tells two pupils apart.
  const isCount =
    (numberOf(text) > 0 || text === '0') && before && before.role !== 'name' && !numberOf(before.text);
  if (isCount) return before.role;
  return isLabelWord.test(text) || text === 'old' || text === 'final' ? 'word' : 'name';
}

/** `titles` are the names of exercises and of their files, in lower case. */
export function wordsIn(stem: string, titles: readonly string[] = []): Word[] {
  const found = [...stem.matchAll(wordPattern)];
  const spans = titles.flatMap((title) => titleIn(stem, title) ?? []);
  const words: Word[] = [];
  for (const [nth, { 0: word, index }] of found.entries()) {
    const text = word.toLowerCase();
    const isInTitle = spans.some(({ start, end }) => index >= start && index < end);
    const role = isInTitle ? 'task' : roleOf(text, found[nth + 1]?.[0].toLowerCase(), words.at(-1));
    words.push({ text, start: index, end: index + word.length, role });
  }
  return words;
}

export function titleIn(stem: string, title: string) {
  const start = stem.toLowerCase().indexOf(title.toLowerCase());
  const end = start + title.length;
  return start < 0 || /\p{L}/u.test(stem.charAt(start - 1) + stem.charAt(end)) ? undefined : { start, end };
}

/** The exam tasks that a label names, by number or by word. */
export function topicsNamedBy(label: string): Topic[] {
  const words = wordsIn(label);
  const numbers = words
    .filter(({ role }) => role === 'task' || words.length === 1)
    .map(({ text }) => numberOf(text));
  const has = (word: string) => words.some(({ text, role }) => role === 'word' && text.includes(word));
  return topics.filter((topic) => numbers.includes(topic.number ?? -1) || topic.words.some(has));
}

/** A class's code, such as "10B", "Year 9" or "9x/Cs1". */
export const formCode =
  /\b(?:(?:year|yr|y|class) ?(?:[7-9]|1[0-3]) ?[a-z]?|(?:[7-9]|1[0-3]) ?[a-z]{1,3}\d?(?:[-/ ][a-z]{2}\d)?)\b/gi;
