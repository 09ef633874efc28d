import type { Place } from '../../../../machines/classroom/source.ts';
import type { Program, Prompt } from '../program.ts';
import { mentions, wordsIn } from '../reading.ts';
import { type MenuOption, optionsIn } from './menus.ts';
import { type AskedValues, type Choice, type Field, fieldsMentioned, offersAll } from './values.ts';

export type Kind =
  'field' | 'choice' | 'pause' | 'command' | 'yes or no' | 'count' | 'file' | 'menu' | 'unknown';

/** A prompt, and what its words seem to ask for. */
export interface Question {
  /** This stays the same each time that the program comes back to the question. */
  readonly key: string;
  readonly kind: Kind;
  /** The words that decided the kind, in lower case. */
  readonly words: string;
  /** All that was shown since the last answer. */
  readonly screen: string;
  readonly options: readonly MenuOption[];
  /** The fields that it asks for. If there are several, they go on one line with `separator` between them. */
  readonly fields: readonly Field[];
  readonly separator: string;
  readonly wantsNumber: boolean;
  /** The variables that take the reply. */
  readonly variables: readonly string[];
  readonly place: Place | undefined;
}

export const asksForNumbers = ({ fields }: Question) => fields.some(({ texts }) => !texts);

/** What a prompt may be asking for. */
type Meaning = Field | Exclude<Kind, 'field'>;

const pressEnter =
  /(?<!(?:and|then|or|,) (?:just )?)\b(?:press|hit|push|tap|click)\W+(?:the\W+)?(?:enter|return|any (?:key|button)|a key|space)|^\W*(?:enter|return)\W+(?:key )?(?:to|for|when)\b/;
/** These match the words that offer another go, and those that offer a way out. */
export const anotherGo = /again|another|more|continue|rematch|restart|replay/;
export const leaving = /\b(?:quit|exit|stop|finish(?:ed)?|end|leave|done|close|enough)\b/;
export const yesOrNo = /\by(?:es)?\b.{0,25}\bno?\b|\bno?\W{1,3}y(?:es)?\b|\(y\)|\[y\]/;
const closedQuestion =
  /(?:^\W*|[.!,] +)(?:do|would|are|shall|should|will|is|have|want|wanna|can|ready)\b|^\W*(?:generate|roll|throw|create|save)\b(?!.* or ).*\?\W*$|\b(?:again|another|continue|more|ready|replay|rematch)\b[^.]*\?/;
const openQuestion = /\b(?:which|what|how|who)\b/;
const command =
  /\b(?:type|press|enter|hit|write|input)(?: in)?(?: the)?(?: letter| key| word| number)? (\W?)(\w+)\W?(?: key| again|(?:,| and)(?: then)?(?: press| hit)? enter)*(?: (?:to|if you (?:want|would like|wish) to|when) (\w+)|\W*$)/g;
const startsWork = /^(?:roll|throw|continue|start|begin|play|fight|go|carry|generate|create|ready|you)/;
const getsResult = /^(?:see|find|get|work|calculate|determine|make|reveal|show)/;

/** The word that a prompt tells the user to type, as in "Press t to throw". */
export function commandIn(values: AskedValues, words: string): string | undefined {
  return [...words.matchAll(command)].find(([whole, quote = '', word = '', purpose]) => {
    const isValue = fieldsMentioned(values, word).length > 0 || values.choice?.unit.test(word);
    if (isValue || /^(?:enter|return|number|choice|dice?|one)$/.test(word)) return false;
    const isQuoted = /["']/.test(quote);
    if (!purpose) return (isQuoted || whole.startsWith('type')) && /^(?:roll|throw|start|go)$/.test(word);
    return startsWork.test(purpose) || ((isQuoted || /^[a-z]$/.test(word)) && getsResult.test(purpose));
  })?.[2];
}

const howMany = /how many|(?:number|amount) of (?:roll|time|throw|character|player|round|dice\b)/;

function meaningOfWords(values: AskedValues, words: string, wantsNumber: boolean): Meaning | undefined {
  const { choice, subjects } = values;
  const mentioned = fieldsMentioned(values, words);
  const isClosed = closedQuestion.test(words) && !openQuestion.test(words);
  if (offersAll(choice, words) && mentioned.length === 0 && !(yesOrNo.test(words) && isClosed))
    return 'choice';
  if (pressEnter.test(words)) return 'pause';
  if (yesOrNo.test(words)) return 'yes or no';
  if (commandIn(values, words)) return 'command';
  const toType = /\b(?:enter|type|input)\b.*/.exec(words.replace(/^.*\b(?:to|you) /, ''))?.[0] ?? '';
  if (isClosed && fieldsMentioned(values, toType).length === 0) return 'yes or no';

  const fields = mentioned.filter(({ texts }) => !texts || !wantsNumber);
  const counted = howMany.test(words) ? words.split(howMany)[1]?.trim().split(' ')[0] : undefined;
  if (counted !== undefined && !choice?.unit.test(counted) && fields.every(({ texts }) => texts))
    return 'count';
  const beforeFile = words.replace(/file.*/, '');
  const isAboutSubject = subjects?.words.test(beforeFile) && fieldsMentioned(values, beforeFile).length > 0;
  if (/\bfile/.test(words) && !isAboutSubject) return 'file';
  if (fields.length > 0 && !choice?.unit.test(words)) return fields.at(-1);
  if (choice?.words.test(words) && !/\b(?:score|result|rolled|threw)\b/.test(words)) return 'choice';
  return wantsNumber ? undefined : values.fields.find(({ barePrompt }) => barePrompt?.test(words));
}

/** A prompt as bare as ">" can still be understood from the name of the variable that takes its answer. */
function meaningOfVariable({ fields, choice }: AskedValues, name: string): Meaning | undefined {
  const field = fields.findLast(({ variable }) => variable.test(name));
  if (field && !field.texts) return field;
  if (/file/.test(name)) return 'file';
  if (field) return field;
  if (choice?.variable.test(name)) return 'choice';
  return /again|repeat/.test(name) ? 'yes or no' : undefined;
}

/** Whether a menu offers at least two of the choice's options, in its texts or as its labels. */
function isMenuOf(choice: Choice | undefined, options: readonly MenuOption[]): boolean {
  const offeredIn = (part: keyof MenuOption) =>
    choice?.options.filter((number) => options.some((each) => mentions(each[part], number))).length ?? 0;
  return offeredIn('text') >= 2 || offeredIn('label') >= Math.max(2, options.length - 1);
}

const lastLines = (text: string) =>
  text
    .split('\n')
    .filter((line) => /[a-z\d]/.test(line))
    .reverse();

export function readQuestion({ code, values }: Program, { text, places }: Prompt, printed: string): Question {
  const [place] = places;
  const { wantsNumber, isIgnored, variables, separator, isGivenWords } = code.readInput(places);
  const screen = printed.slice(-2000) + text;
  const [last = '', ...earlier] = lastLines(screen.toLowerCase());
  const options = optionsIn(screen);

  const asksToChoose = /choice|choose|option|select|pick|menu|like to do|want to do/.test(last);
  const isMenu =
    options.length > 0 &&
    (asksToChoose || !/[a-z]/.test(text) || options.some((each) => last.includes(each.text)));
  const menuKind = isMenuOf(values.choice, options) ? 'choice' : 'menu';
  const byWords = meaningOfWords(values, last, wantsNumber);
  const lastIsOption = options.some((each) => last.endsWith(each.text)) && !yesOrNo.test(last);
  const byVariable = variables.map((name) => meaningOfVariable(values, name)).find(Boolean);
  const mentioned = fieldsMentioned(values, last);
  const guesses: readonly (readonly [Meaning | undefined | false, string])[] = [
    [isIgnored && 'pause', last],
    [isMenu && lastIsOption && byWords !== 'choice' && byWords !== 'pause' && menuKind, last],
    // If the prompt mentions several fields, the variable tells which of them is wanted now.
    [mentioned.length > 1 && mentioned.some((field) => field === byVariable) && byVariable, last],
    [byWords, last],
    [isMenu && menuKind, last],
    [typeof byVariable === 'object' && byVariable, last],
    ...earlier
      .slice(0, 2)
      .map((line) => [meaningOfWords(values, line, wantsNumber), `${line} ${last}`] as const),
    [byVariable, last],
    [options.length > 0 && menuKind, last],
    [offersAll(values.choice, screen) && 'choice', last],
  ];
  const [meaning, words = last] = guesses.find(([guess]) => guess) ?? [];

  const listed = fieldsMentioned(values, words);
  const plurals = values.fields.map(({ name }) => `${name}s`);
  const isForBoth =
    listed.length === 1 && wordsIn(words).some((word) => ['both', 'two', ...plurals].includes(word));
  const single = typeof meaning === 'object' ? [meaning] : [];
  const isSplit = separator !== undefined && single.length > 0 && listed.length > 0;
  // The line above a bare prompt may be the last result, which changes, so it is left out of the key.
  const hasOwnWords = /[a-z]/i.test(text) || isGivenWords;
  const typed = values.fields.flatMap(({ texts }) => texts ?? []);
  const wording = last.replace(new RegExp(['\\d+', ...typed].join('|'), 'gi'), '#');
  return {
    key: `${place?.file}:${place?.line}:${hasOwnWords ? wording : ''}`,
    kind: typeof meaning === 'object' ? 'field' : meaning || 'unknown',
    words,
    screen,
    options,
    fields: isSplit ? [...listed, ...(isForBoth ? listed : [])] : single,
    separator: separator ?? ' ',
    wantsNumber,
    variables,
    place,
  };
}
