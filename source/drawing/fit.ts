import cliTruncate from 'cli-truncate';
import wrapAnsi from 'wrap-ansi';
import { clampIndex } from '../../machines/lists.ts';
import { inCharset } from './charset.ts';
import { padEnd, sideBySide, widest, widthOf } from './columns.ts';

export type { Size } from '../../machines/size.ts';

export type Block = readonly string[];

export function cut(text: string, width: number, position: 'start' | 'middle' | 'end' = 'end'): string {
  let shown = inCharset(text);
  // A wide character at the cut can leave the library's answer a cell too long.
  for (let room = width; widthOf(shown) > width && room >= 0; room--) {
    shown = cliTruncate(inCharset(text), room, { position, truncationCharacter: inCharset('…') });
  }
  return shown;
}

/** Names that are alike mostly differ at the end, so a long one loses its middle. */
export const cutName = (name: string, width: number) => cut(name, width, 'middle');

export const fitName = (name: string, width: number) => padEnd(cutName(name, width), width);

/** One part at each end of the line. The left one, a name, gives way. */
export const spread = (left: string, right: string, width: number) =>
  `${fitName(left, width - widthOf(right) - 1)} ${right}`;

/** Labels down the left of a table of figures. Where the room is short, the labels give way. */
export function labelled(labels: Block, figures: Block, width: number): string[] {
  const room = Math.max(1, width - widest(figures) - 1);
  return sideBySide([labels.map((label) => cutName(label, room)), figures], widest(labels) < room ? 2 : 1);
}

export const wrap = (text: string, width: number) =>
  widthOf(text) <= width ? [text] : wrapAnsi(inCharset(text), width, { hard: true }).split('\n');

/** At least `rows` tall, so that what stands below it keeps still. */
export const atLeast = (rows: number, block: Block) => [
  ...block,
  ...Array<string>(rows).fill('').slice(block.length),
];

/** The part of a long list that keeps one entry in the middle of the view. */
export const windowStart = (length: number, marked: number, height: number) =>
  clampIndex(marked - Math.floor(height / 2), length - height);

export interface Filler {
  /** With fewer rows than this it is left out. */
  readonly least: number;
  draw(height: number): Block;
}

/** As many lines as fit, with a mark if a sentence is broken off. */
export function firstRows(lines: Block, height: number): string[] {
  const shown = lines.slice(0, Math.max(0, height));
  const last = shown.at(-1);
  return last && lines[height] && !/[.!?]$/.test(last) ? shown.with(-1, `${last}…`) : shown;
}

/** Blocks one under another, with blank lines between while there is room, and a filler in what is left. */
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
