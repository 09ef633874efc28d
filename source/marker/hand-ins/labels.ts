import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { markedTasks } from '../../../machines/classroom/tasks/index.ts';
import { signsOf } from './signs.ts';

// A label is the part of a file's or a folder's name that names no pupil, such as "task 1" or "dice v2 final".

const oneOf = (words: string) => new RegExp(`^(?:${words})$`);

const taskNumbering = 'task|part|question|q|t|exercise|ex|activity';
const versionNumbering = 'version|ver|v|draft|attempt|try|rev|revision|mk';
const numbering = oneOf(`${taskNumbering}|${versionNumbering}`);
const earlier = oneOf('old|older|draft|backup|bak|copy|original|unfinished|broken|wip');
const later = oneOf(
  'final|finished|fixed|latest|new|newer|newest|updated|improved|corrected|revised|complete|completed|late|redo|redone|resubmissions?|resubmitted',
);
const numberWords = ['one', 'two', 'three', 'four', 'five'];
const ordinals = ['first', 'second', 'third', 'fourth', 'fifth'];
const isOrdinal = (text: string) => ordinals.includes(text) || /^\d(?:st|nd|rd|th)$/.test(text);
/** An ordinal counts versions before one of these, as in "second try". */
const counted = oneOf('version|draft|attempt|try|go|submission');

const taskWords = markedTasks.flatMap((each) => signsOf(each).fileWords);
const plainWords =
  `my main game games program programs programming code coding python project work homework hw classwork
  coursework assignment assignments assessment controlled task tasks answer answers solution attempt test tests testing
  app run script untitled file files folder simulator simulation generator maker sided die tools helper helpers utils
  functions module src source lib version versions submission submissions model starter template example
  workshop cricket skeleton`.split(/\s+/);
/** This also matches words that are run together, as in `mydicegame`. */
const commonWords = oneOf(`(?:${[...taskWords, ...plainWords].join('|')}){1,4}`);

export interface Word {
  /** The word in lower case. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** A `common` word, such as "battle", is usually a label but can be part of a name. */
  readonly role: 'name' | 'common' | 'task' | 'version';
}

/** A date, a copy's "(2)" and the computer's name that OneDrive adds to a clashing copy are each one word. */
const wordPattern =
  /\d{4}-\d\d-\d\d|\d\d?[-.]\d\d?[-.]20\d\d|\(\d{1,2}\)|\d(?:st|nd|rd|th)(?!\p{Ll})|(?:DESKTOP|LAPTOP)-[A-Z\d]+|\p{Lu}?\p{Ll}+?(?=task\d)|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|\p{L}+|\d+/gu;

const numberOf = (text = '') => (/^\d{1,2}$/.test(text) ? Number(text) : numberWords.indexOf(text) + 1);

function roleOf(text: string, next: string | undefined, before: Word | undefined): Word['role'] {
  if (numbering.test(text) && numberOf(next)) return oneOf(taskNumbering).test(text) ? 'task' : 'version';
  if (isOrdinal(text) && counted.test(next ?? '')) return 'version';
  if (before && isOrdinal(before.text) && counted.test(text)) return 'version';
  if (before && before.role !== 'name' && numberOf(text)) {
    if (numbering.test(before.text)) return before.role;
    // In "task1_07" and "dice_07", the last number may be all that tells two pupils apart.
    if (before.role !== 'task' && /^[1-9]/.test(text)) return before.role;
  }
  if (earlier.test(text) || later.test(text) || /[-.(]/.test(text)) return 'version';
  // Colab's first notebook is "Untitled0".
  if (text === '0' && before?.text === 'untitled') return 'common';
  if (text === 'of' && before?.text === 'copy') return 'version';
  if (before?.role === 'task' && /^\d+$/.test(before.text) && /^[a-c]$/.test(text) && !next) return 'task';
  return commonWords.test(text) ? 'common' : 'name';
}

export function wordsIn(stem: string): Word[] {
  const found = [...stem.matchAll(wordPattern)];
  const words: Word[] = [];
  for (const [nth, { 0: word, index }] of found.entries()) {
    const text = word.toLowerCase();
    const role = roleOf(text, found[nth + 1]?.[0].toLowerCase(), words.at(-1));
    words.push({ text, start: index, end: index + word.length, role });
  }
  return words;
}

/** The tasks that a label names, by number or by word. */
export function tasksIn(label: string): MarkedTask[] {
  const words = wordsIn(label);
  const numbers = words
    .filter(({ role }) => role === 'task' || words.length === 1)
    .map(({ text }) => numberOf(text));
  const numbered = markedTasks.filter((each) => numbers.includes(signsOf(each).number));
  const has = ({ name }: MarkedTask, word: string) =>
    words.some(({ text, role }) =>
      // A short word inside a longer one is a coincidence, as "char" is in "Richard".
      role === 'common' || word === name || word.length > 5 ? text.includes(word) : text === word,
    );
  const worded = markedTasks.filter((task) => signsOf(task).fileWords.some((word) => has(task, word)));
  return [...new Set([...numbered, ...worded])];
}

/** Teams keeps what is not yet handed in apart from what is. */
export const isStage = (name: string) => /^(?:submitted|working) files$/i.test(name);

const isCount = ({ text, role }: Word) => role !== 'task' && /^\d/.test(text);

/** What is left of a label without its version, which is the same for each draft of one program. */
export const withoutVersion = (label: string) =>
  wordsIn(isStage(label) ? '' : label)
    .filter((word, nth) => word.role !== 'version' && !(nth > 0 && isCount(word)))
    .map(({ text }) => text)
    .join('');

function numbersIn(text: string): number[] {
  const numbers =
    text.match(/\d+/g)?.map(Number) ?? [numberOf(text) || ordinals.indexOf(text) + 1].filter(Boolean);
  // A British date starts with the day.
  return /[-.]20\d\d$/.test(text) ? numbers.reverse() : numbers;
}

/** Numbers that put drafts in order: old, plain or final, then the version, and then the number of the copy. */
export function versionOf(label: string): number[] {
  if (isStage(label)) return [/^working/i.test(label) ? -1 : 0];
  const words = wordsIn(label).filter(
    (word, nth) => (word.role === 'version' || (nth > 0 && isCount(word))) && !/^[a-z]+-/.test(word.text),
  );
  const count = (pattern: RegExp) => words.filter(({ text }) => pattern.test(text)).length;
  const isCopy = ({ text }: Word) => text.startsWith('(');
  const numbers = words.filter((word) => !isCopy(word)).flatMap(({ text }) => numbersIn(text));
  const [copy = 0] = words.filter(isCopy).flatMap(({ text }) => numbersIn(text));
  const stage = count(later) + count(/^newer$/) + 2 * count(/^(?:newest|latest)$/) - count(earlier);
  return [stage, ...[0, 1, 2, 3].map((nth) => numbers[nth] ?? 0), copy];
}

/** Positive if `one` is the later version. */
export function compareVersions(one: readonly number[], other: readonly number[]): number {
  const longer = one.length > other.length ? one : other;
  return longer.map((_, nth) => (one[nth] ?? 0) - (other[nth] ?? 0)).find(Boolean) ?? 0;
}
