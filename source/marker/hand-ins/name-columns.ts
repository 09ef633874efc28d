import { range } from '../../../machines/lists.ts';

// Tells the names in a class list from its headings, totals and other columns.

const person = '(?:pupil|student|learner|candidate|child|participant|attendee)s?';
const heading = (words: string) =>
  new RegExp(`^(?:${person})?(?:legal|preferred|chosen|known(?:as)?)?(?:${words})s?$`);
const bothParts = '(?:(?:first|last)(?:name)?|forename|surname){2}';
const headings = {
  first: heading('first(?:name)?|forename|givenname|christianname|preferredname|knownas'),
  last: heading('last(?:name)?|surname|familyname|secondname'),
  whole: heading(`(?:full|display)?names?(?:of${person})?(?:${bothParts})?|${bothParts}`),
  person: new RegExp(`^${person}$`),
};

/**
 * If these cells are a header, this gives the parts of a name in order. Each part lists the columns that may hold it,
 * with the preferred name before the legal one.
 */
export function nameColumnsByHeading(cells: readonly string[]): number[][] {
  const titles = cells.map((cell) =>
    cell
      .toLowerCase()
      .replace(/\[.*\]/, '')
      .replace(/[\s_'’():,./*-]/g, ''),
  );
  const rank = (column: number) => Number(!/preferred|chosen|known/.test(titles[column] ?? ''));
  const [first = [], last = [], whole = [], bare = []] = Object.values(headings).map((pattern) =>
    range(titles.length)
      .filter((column) => pattern.test(titles[column] ?? ''))
      .sort((one, other) => rank(one) - rank(other)),
  );
  if (first.length > 0 && last.length > 0) return [first, last];
  if (whole.length > 0) {
    const isFull = whole.some((column) => /full|display/.test(titles[column] ?? ''));
    return isFull ? [whole] : [first, whole, last].filter(({ length }) => length > 0);
  }
  return [first, last, bare].filter(({ length }) => length > 0).slice(0, 1);
}

const summary =
  /^(?:(?:grand |sub-?|class |overall |group )?(?:totals?|average|mean|median|count|highest|lowest|maximum|minimum)(?: (?:number |no\.? )?(?:of )?(?:pupils|students|boys|girls|males|females|marks?|scores?))?(?: in \w+)?|points(?: possible)?|max\.? (?:marks|score|points)|out of|(?:printed|generated|exported|created)\b.*\d|page \d+(?: of)?|(?:number|no\.?) of \w+|\d+ (?:pupils|students)|boys|girls|males|females)(?:\W+\d.*|\W*)$/i;
/** Canvas adds a row for its own test account to every class. */
const testAccount = /^(?:student, test|test student)$/i;

/** Whether a row's filled cells are a ruled line, a total, or some other row that a platform adds to the pupils. */
export const isNotAPupil = (cells: readonly string[]) =>
  /^[-=_`*~]{3,}\w*$/.test(cells[0] ?? '') ||
  summary.test(cells[0] ?? '') ||
  testAccount.test(cells[0] ?? '') ||
  /^Max mark$/.test(cells[0] ?? '') ||
  /^(?:manual posting|\(read only\)|date|#n\/a|#[a-z]+[!?])$/i.test(cells[0] ?? '');

const title =
  /^(?:(?:(?:reg\w*|tutor|teaching|year) )?(?:class|year|form|group|set)\W*\d|\d{1,2}[a-z]{1,3}(?:\W*$|\W+(?:set|group|class|form|pupils|students|names|list|ict|cs)\b|\/)|(?:teacher|tutor|date|subject|class|form|group|room) ?:)|\b(?:(?:class|pupil|student|name)s? list|list of|register|computing|computer science)\b|['’]s? (?:class|set|group|form)$/i;
export const isTitle = (cells: readonly string[]) =>
  title.test(cells[0] ?? '') && (cells.length === 1 || /:$/.test(cells[0] ?? ''));

const notNames = /^(?:\p{L}|male|female|boy|girl|yes|no|true|false|present|absent|n\/a)$/iu;
export const looksLikeName = (cell: string) =>
  /\p{L}/u.test(cell) && !/[\d@]/.test(cell) && !notNames.test(cell);

export const isWholeName = (cell: string) => looksLikeName(cell) && /\S[\s,]+\S/.test(cell);
const isTeacher = (cell: string) => /^(?:mr|mrs|ms|mx|miss|dr)\b/i.test(cell);

/** Whether the first row is only single words over whole names, as a heading that is not known here would be. */
export function mayBeHeading([top = [], ...rest]: readonly (readonly string[])[]): boolean {
  const isOverNames = (column: number) => rest.every((cells) => isWholeName(cells[column] ?? ''));
  const isWord = (cell: string) => looksLikeName(cell) && !isWholeName(cell);
  return rest.length > 1 && top.every(isWord) && range(top.length).some(isOverNames);
}

/** The columns of a table with no header that hold the names, or none if that is not clear. */
export function nameColumnsByContent(rows: readonly (readonly string[])[]): number[] {
  const cellsIn = (column: number) => rows.map((cells) => cells[column] ?? '');
  const width = rows.reduce((widest, { length }) => Math.max(widest, length), 0);
  const wordy = range(width).filter((column) => cellsIn(column).every(looksLikeName));
  // A column of forms or houses repeats a few words, where names seldom repeat.
  const varied = wordy.filter((column) => new Set(cellsIn(column)).size > rows.length / 2);
  const [first] = varied;
  const whole = varied.filter((column) =>
    cellsIn(column).every((cell) => isWholeName(cell) && !isTeacher(cell)),
  );
  // A second column of whole names may be more pupils, who must not be dropped.
  if (first !== undefined && whole.includes(first)) return whole.length === 1 ? whole : [];
  if (varied.length === 2) return varied;
  // Surnames repeat in a family, but words that repeat after the names may be forms.
  const mayBeForms = varied.length === 1 && first === wordy[0] && rows.length > 3;
  return wordy.length === 1 || (wordy.length === 2 && !mayBeForms) ? wordy : [];
}
