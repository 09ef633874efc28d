import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';

const csi = '\x1b[';
const code = (pattern: string) => new RegExp(`${csi.replace('[', '\\[')}${pattern}`, 'g');

/** Each frame of a program's output, as the rows that it painted. */
export function framesOf(output: string) {
  const frames = output.split(`${csi}?2026h`).slice(1);
  return frames.map((frame) => {
    const [, ...parts] = (frame.split(`${csi}?2026l`)[0] ?? '').split(code('(\\d+)H'));
    return parts.flatMap((part, index) =>
      index % 2 ? { row: Number(parts[index - 1]), text: stripVTControlCharacters(part) } : [],
    );
  });
}

/** Rows that pass the window's edge, or whose border does not end on it. */
export function strayRows(output: string, columns: number, rows: number) {
  const isCrooked = (text: string) =>
    /^[│╭╰|+]/.test(text) && !(stringWidth(text) === columns && /[│╮╯|+]$/.test(text));
  return framesOf(output)
    .flat()
    .filter(
      ({ row, text }) => row > rows || stringWidth(text) > columns || /[\r\n]/.test(text) || isCrooked(text),
    );
}

/** The styles that were switched on or off, by their numbers. */
export const stylesIn = (output: string) => [
  ...new Set(Array.from(output.matchAll(code('([\\d;]*)m')), ([, style]) => style)),
];
