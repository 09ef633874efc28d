import { controlCharacters } from '../../machines/names.ts';

// Pupils' names and output go into pages and spreadsheets, where they must never act as markup or formulas.

/** Only this module makes this class, so its markup is known to be safe to put in a page. */
class Html {
  readonly #markup: string;

  constructor(markup: string) {
    this.#markup = markup;
  }

  toString(): string {
    return this.#markup;
  }
}

export type { Html };
export type HtmlContent = Html | string | number | readonly HtmlContent[];

/** Line breaks and tabs are kept, but other control characters could hide or reorder the text around them. */
const visible = (text: string) =>
  text
    .replace(/\r\n/g, '\n')
    .replace(controlCharacters, (control) => (/[\n\t]/.test(control) ? control : '?'));

function markupOf(content: HtmlContent): string {
  if (content instanceof Html) return content.toString();
  if (typeof content === 'object') return content.map(markupOf).join('');
  return visible(String(content)).replace(/[&<>"']/g, (special) => `&#${special.charCodeAt(0)};`);
}

/** Every value is escaped unless `html` itself made it. An attribute's value must be put in quotes. */
export function html(parts: TemplateStringsArray, ...values: readonly HtmlContent[]): Html {
  return new Html(parts.map((part, index) => part + markupOf(values[index] ?? '')).join(''));
}

/** For markup that the program made itself, in which any text of a user's is already escaped. */
export const ownMarkup = (markup: string) => new Html(markup);

export type CsvValue = string | number;

/**
 * A spreadsheet runs a cell that starts with = + - or @ as a formula, so such text gets an apostrophe in front.
 * Where the separator is a semicolon or a tab, a spreadsheet may start a new cell there or at a line break,
 * whatever the quotes say, so those places are guarded too.
 */
export function csvCell(value: CsvValue): string {
  if (typeof value === 'number') return String(value);
  const text = visible(value).replace(/(^|[;\t\n])(?=[ "]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;\t\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The sheet starts with a byte-order mark, since Excel would not read it as UTF-8 without one. */
export const csvSheet = (rows: readonly (readonly CsvValue[])[]) =>
  `\ufeff${rows.map((row) => `${row.map(csvCell).join(',')}\r\n`).join('')}`;
