import cliTruncate from 'cli-truncate';
import wrapAnsi from 'wrap-ansi';
import { clampIndex } from '../../machines/lists.ts';
import { inCharset } from './charset.ts';
import { padEnd, sideBySide, widest, widthOf } from './columns.ts';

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

/** The labels go to the left of the figures. If room is short, the labels are cut and the figures stay whole. */
export function labelled(labels: Block, figures: Block, width: number): string[] {
  const room = Math.max(1, width - widest(figures) - 1);
  return sideBySide([labels.map((label) => cutName(label, room)), figures], widest(labels) < room ? 2 : 1);
}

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

export interface Filler {
  /** The filler is left out if it would get fewer rows than this. */
  readonly least: number;
  draw(height: number): Block;
}

/** If the cut falls in the middle of a sentence, an ellipsis shows that there is more. */
export function firstRows(lines: Block, height: number): string[] {
  const shown = lines.slice(0, Math.max(0, height));
  const last = shown.at(-1);
  return last && lines[height] && !/[.!?]$/.test(last) ? shown.with(-1, `${last}…`) : shown;
}

/** The blocks get blank lines between them while there is room, and the filler takes any rows that are left. */
export function stack(height: number, blocks: readonly Block[], filler?: Filler): string[] {
  const spare = height - blocks.flat().length;
  const fills = filler !== undefined && spare >= filler.least;
  let gaps = spare - (fills ? filler.least : 0);
  const lines = blocks
    .filter((block) => block.length > 0)
    .flatMap((block, index) => (index > 0 && gaps-- > 0 ? ['', ...block] : block));
  if (fills && gaps > 0) lines.push('');
  if (fills) lines.push(...filler.draw(height - lines.length));
  return firstRows(lines, height);
}
