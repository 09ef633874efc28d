import cliTruncate from 'cli-truncate';
import wrapAnsi from 'wrap-ansi';
import { clampIndex } from '../../machines/lists.ts';
import { inCharset } from './charset.ts';
import { padEnd, widthOf } from './columns.ts';

export type { Size } from '../../machines/size.ts';

export type Block = readonly string[];

export function cut(text: string, width: number, position: 'start' | 'middle' | 'end' = 'end'): string {
  let shown = inCharset(text);
  // cli-truncate can return one cell too many when it cuts at a wide character, so the cut is repeated.
  for (let room = width; widthOf(shown) > width && room >= 0; room--) {
    shown = cliTruncate(inCharset(text), room, { position, truncationCharacter: inCharset('…') });
  }
  return shown;
}

/** Similar names mostly differ at the end, so a long name is cut in the middle. */
export const cutName = (name: string, width: number) => cut(name, width, 'middle');

export const fitName = (name: string, width: number) => padEnd(cutName(name, width), width);

/** The two parts go at opposite ends of the line. If they do not fit, the left one is cut, as a name is. */
export const spread = (left: string, right: string, width: number) =>
  `${fitName(left, width - widthOf(right) - 1)} ${right}`;

export const wrap = (text: string, width: number) =>
  widthOf(text) <= width ? [text] : wrapAnsi(inCharset(text), width, { hard: true }).split('\n');

/** The block is padded with blank rows, so that whatever is below it does not jump as the block changes. */
export const atLeast = (rows: number, block: Block) => [
  ...block,
  ...Array<string>(rows).fill('').slice(block.length),
];

/** A long list is scrolled to keep the marked entry in the middle of the view. */
export const windowStart = (length: number, marked: number, height: number) =>
  clampIndex(marked - Math.floor(height / 2), length - height);

/** If the cut falls in the middle of a sentence, an ellipsis shows that there is more. */
export function firstRows(lines: Block, height: number): string[] {
  const shown = lines.slice(0, Math.max(0, height));
  const last = shown.at(-1);
  return last && lines[height] && !/[.!?]$/.test(last) ? shown.with(-1, `${last}…`) : shown;
}
