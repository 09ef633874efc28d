import { lineAt, linesOf } from '../code.ts';
import { attributeWords, mentions, pupilNames, sizes } from '../reading.ts';
import type { Place, Prompt, Source } from '../run.ts';
import { type MenuOption, optionsIn } from './menus.ts';

export type Field = 'name' | 'strength' | 'skill';
export type Kind =
  Field | 'pause' | 'command' | 'yes or no' | 'count' | 'file' | 'sides' | 'menu' | 'unknown';

/** A prompt, and what its words seem to ask for. */
export interface Question {
  /** The same each time that the program comes back to this question. */
  readonly key: string;
  readonly kind: Kind;
  /** The words that decided the kind, in lower case. */
  readonly words: string;
  /** All that was shown since the last answer. */
  readonly screen: string;
  readonly options: readonly MenuOption[];
  /** More than one if a single line is to hold several, with `separator` between them. */
  readonly fields: readonly Field[];
  readonly separator: string;
  readonly wantsNumber: boolean;
  readonly place: Place | undefined;
}

const pressEnter =
  /(?<!(?:and|then|or|,) (?:just )?)\b(?:press|hit|push|tap|click)\W+(?:the\W+)?(?:enter|return|any (?:key|button)|a key|space)|^\W*(?:enter|return)\W+(?:key )?(?:to|for|when)\b/;
export const yesOrNo = /\by(?:es)?\b.{0,25}\bno?\b|\bno?\W{1,3}y(?:es)?\b|\(y\)|\[y\]/;
const closedQuestion =
  /(?:^\W*|[.!,] +)(?:do|would|are|shall|should|will|is|have|want|wanna|can|ready)\b|\b(?:again|another|continue|more|ready|replay|rematch)\b[^.]*\?/;
const openQuestion = /\b(?:which|what|how|who)\b/;
export const command =
  /\b(?:type|press|enter|hit|write|input)(?: in)? \W?(\w+)\W? (?:to|if you (?:want|would like|wish) to|when) (?:roll|throw|continue|start|begin|play|fight|go|carry|generate|create|ready|you)/;
const howMany =
  /how many (?!side|face)|(?:number|amount) of (?:roll|time|throw|character|player|round|dice\b(?! side))/;
const whichDie =
  /\bsides?\b|sided|\bfaces\b|\bd(?:4|6|12)\b|(?:which|what|choose|pick|select|type of|size|next|enter).*\b(?:dice?|die)\b|\b(?:dice|die) (?:size|type|choice)|^\W*(?:dice|die)\W*$/;
const whatName = /\bname|\bcalled\b|\bcall\b|\bwho\b/;
const someone =
  /^\W*(?:enter |the )*(?:(?:first|second|1st|2nd) )?(?:character|player|fighter|hero|warrior)\W*(?:\d|one|two|[ab])?\W*$/;

function fieldsIn(words: string): Field[] {
  const patterns = [
    ['name', whatName],
    ['strength', attributeWords.strength],
    ['skill', attributeWords.skill],
  ] as const;
  return patterns
    .map(([field, pattern]) => ({ field, index: words.search(pattern) }))
    .filter(({ index }) => index >= 0)
    .sort((one, other) => one.index - other.index)
    .map(({ field }) => field);
}

export const offersEveryDie = (words: string) => sizes.every((sides) => mentions(words, sides));

function kindOf(words: string, wantsNumber: boolean): Kind | undefined {
  const isClosed = closedQuestion.test(words) && !openQuestion.test(words);
  const isAboutDice = offersEveryDie(words) && !fieldsIn(words).length;
  if (isAboutDice && !(yesOrNo.test(words) && isClosed)) return 'sides';
  if (pressEnter.test(words)) return 'pause';
  if (yesOrNo.test(words)) return 'yes or no';
  if (command.test(words)) return 'command';
  if (isClosed && !/\b(?:enter|type|input)\b.*(?:name|str|skil)/.test(words.replace(/^.*\b(?:to|you) /, '')))
    return 'yes or no';
  const fields = fieldsIn(words).filter((field) => field !== 'name' || !wantsNumber);
  if (howMany.test(words) && !fields.some((field) => field !== 'name')) return 'count';
  if (
    /\bfile/.test(words) &&
    !/(?:name|call).*(?:character|hero|player)|character'?s? name/.test(words.replace(/file.*/, ''))
  )
    return 'file';
  if (fields.length > 0 && !/sides|sided/.test(words)) return fields.at(-1);
  if (whichDie.test(words) && !/\b(?:score|result|rolled|threw)\b/.test(words)) return 'sides';
  return someone.test(words) && !wantsNumber ? 'name' : undefined;
}

/** What the variable that takes the answer is called, as in `p1_skill = int(input("> "))`. */
function kindOfVariable(code: readonly string[]): Kind | undefined {
  for (const line of code) {
    const name = /^\s*([^=(]+?)\s*(?:=|\.append\()/.exec(line)?.[1]?.toLowerCase() ?? '';
    if (/skil|skl|(?<![a-z])sk(?![a-z])/.test(name)) return 'skill';
    if (/stre|(?<![a-z])str?(?![a-z])/.test(name)) return 'strength';
    if (/file/.test(name)) return 'file';
    if (/name/.test(name)) return 'name';
    if (/side|dice|die\b/.test(name)) return 'sides';
    if (/again|repeat/.test(name)) return 'yes or no';
  }
  return undefined;
}

const lastLines = (text: string) =>
  text
    .split('\n')
    .filter((line) => /[a-z\d]/.test(line))
    .reverse();

export function readQuestion(source: Source, { text, places }: Prompt, printed: string): Question {
  const [place] = places;
  const code = places.map((each) => lineAt(source, each));
  const screen = printed.slice(-2000) + text;
  const [last = '', ...earlier] = lastLines(screen.toLowerCase());
  const wantsNumber = /\b(?:int|float)\s*\(\s*input/.test(code[0] ?? '');
  const options = optionsIn(screen);

  const isIgnored =
    /^\s*input\s*\(.*\)\s*(?:#.*)?$/.test(code[0] ?? '') &&
    !/[(,[]\s*$/.test(place ? lineAt(source, { ...place, line: place.line - 1 }) : '');
  const asksToChoose = /choice|choose|option|select|pick|menu|like to do|want to do/.test(last);
  const isMenu =
    options.length > 0 &&
    (asksToChoose || !/[a-z]/.test(text) || options.some((each) => last.includes(each.text)));
  const isDiceMenu =
    sizes.filter((sides) => options.some((each) => mentions(each.text, sides))).length >= 2 ||
    sizes.filter((sides) => options.some((each) => mentions(each.label, sides))).length >=
      Math.max(2, options.length - 1);
  const menuKind = isDiceMenu ? 'sides' : 'menu';
  const lastKind = kindOf(last, wantsNumber);
  const lastIsOption = options.some((each) => last.endsWith(each.text)) && !yesOrNo.test(last);
  const variable = kindOfVariable(code);
  const guesses: readonly (readonly [Kind | undefined | false, string])[] = [
    [isIgnored && 'pause', last],
    [isMenu && lastIsOption && lastKind !== 'sides' && lastKind !== 'pause' && menuKind, last],
    // "Strength and skill. Enter the first:" names both, so the variable knows better.
    [fieldsIn(last).length > 1 && fieldsIn(last).some((field) => field === variable) && variable, last],
    [lastKind, last],
    [isMenu && menuKind, last],
    [(variable === 'strength' || variable === 'skill' || variable === 'name') && variable, last],
    ...earlier.slice(0, 2).map((line) => [kindOf(line, wantsNumber), `${line} ${last}`] as const),
    [variable, last],
    [options.length > 0 && menuKind, last],
    [offersEveryDie(screen) && 'sides', last],
  ];
  const [kind, words = last] = guesses.find(([guess]) => guess) ?? [];

  const nearby = place ? linesOf(source, place.file).slice(place.line - 1, place.line + 2) : [];
  const split = /\.split\(\s*(?:["'](.+?)["'])?\s*\)/.exec(nearby.join('\n'));
  const listed = fieldsIn(words);
  const isForBoth = /\b(?:both|two|names|strengths|skills)\b/.test(words) && listed.length === 1;
  const single = kind === 'name' || kind === 'strength' || kind === 'skill' ? [kind] : [];
  // Before a bare prompt may stand the last result, unless a helper was handed the question to print.
  const hasOwnWords = /[a-z]/i.test(text) || /\(\s*f?["']/.test(code[1] ?? '');
  const wording = last.replace(new RegExp(`\\d+|${pupilNames.join('|')}`, 'gi'), '#');
  return {
    key: `${place?.file}:${place?.line}:${hasOwnWords ? wording : ''}`,
    kind: kind || 'unknown',
    words,
    screen,
    options,
    fields:
      split && single.length > 0 && listed.length > 0 ? [...listed, ...(isForBoth ? listed : [])] : single,
    separator: split?.[1] ?? ' ',
    wantsNumber,
    place,
  };
}
