import chalk, { type ChalkInstance } from 'chalk';
import { Canvas } from './canvas.ts';
import { charset, inCharset } from './charset.ts';
import { centre, padEnd } from './columns.ts';
import { asciiDie } from './die-ascii.ts';
import { type Outline, outlineFor, pipsOf, solidDie } from './die-shapes.ts';
import { cutName, fitName, type Size } from './fit.ts';
import { inStrokes } from './fonts.ts';
import { hasColour, type Paint, paint } from './paint.ts';

export type DieSize = 'large' | 'normal' | 'small' | 'line';

export interface DieView {
  readonly sides: number;
  /** Nothing until it is rolled, which is drawn as a question mark. */
  readonly face?: string | number;
  /** Shows a face from 1 to 6 as pips. */
  readonly pips?: boolean;
  readonly label: string;
  readonly tone: 'plain' | 'good' | 'bad' | 'faint';
  readonly isMarked?: boolean;
}

/** With the label, which is under the two larger sizes and beside the others. */
export const dieSizes: Record<DieSize, Size> = {
  large: { width: 27, height: 12 },
  normal: { width: 15, height: 7 },
  small: { width: 22, height: 3 },
  line: { width: 22, height: 1 },
};

const smallBody = { width: 7, height: 3 };

const tones: Record<DieView['tone'], ChalkInstance> = {
  plain: chalk,
  good: paint.accent,
  bad: paint.alarm,
  faint: paint.faint,
};

/** Terminals disagree about faint inverse text, so a faint face stands in a gap instead. */
const printedOn = (tone: DieView['tone']): Paint =>
  tone === 'faint' ? tones[tone] : tones[tone].inverse.bold;

/** The row that a face of ordinary text goes on. A triangle is widest low down. */
const textRow = (outline: Outline, { height }: Size) =>
  height > smallBody.height && outline === 'triangle' ? Math.floor(0.75 * height) : height >> 1;

const faceOf = ({ face = '?' }: DieView) => String(face);

const isPips = ({ pips, face }: DieView, { height }: Size) =>
  pips === true && height > smallBody.height && pipsOf(Number(face)).length > 0;

function writeCentred(canvas: Canvas, { width }: Size, top: number, lines: readonly string[], colour: Paint) {
  for (const [row, line] of lines.entries())
    canvas.write((width - line.length + 1) >> 1, top + row, line, colour);
}

function drawSolid(view: DieView, size: Size): string[] {
  const outline = outlineFor(view.sides);
  const text = faceOf(view);
  const fitsInPixels =
    size.height > smallBody.height && (outline === 'square' ? /^[\dA-Z?]{1,3}$/ : /^[\d?]\d?$/).test(text);
  const carving = isPips(view, size) ? { pips: Number(text) } : fitsInPixels ? { letters: text } : undefined;
  const canvas = new Canvas(size);
  writeCentred(canvas, size, 0, solidDie(outline, carving ?? {}, size), tones[view.tone]);
  if (!carving) writeCentred(canvas, size, textRow(outline, size), [text], printedOn(view.tone));
  return canvas.lines();
}

function drawAscii(view: DieView, size: Size): string[] {
  const outline = outlineFor(view.sides);
  const text = faceOf(view);
  const [middle, colour] = [textRow(outline, size), tones[view.tone]];
  const canvas = new Canvas(size);
  writeCentred(canvas, size, 0, asciiDie(outline, size), colour);
  if (isPips(view, size)) {
    const spacing = size.height >> 2;
    for (const [x, y] of pipsOf(Number(text)))
      canvas.write((size.width >> 1) + 3 * spacing * x, middle + spacing * y, 'O', colour);
  } else {
    const strokes = size.height > 6 ? inStrokes(text) : undefined;
    writeCentred(canvas, size, strokes ? middle - 1 : middle, strokes ?? [text], colour.bold);
  }
  return canvas.lines();
}

const drawBody = (view: DieView, size: Size) => (charset.ascii ? drawAscii : drawSolid)(view, size);

/** A die one row tall. */
function tile(face: string, tone: DieView['tone']): string {
  const colour = tones[tone];
  return charset.ascii || !hasColour() || tone === 'faint'
    ? colour(`[${face}]`)
    : colour(`▐${chalk.inverse.bold(face)}▌`);
}

function drawLabel({ label, tone, isMarked }: DieView, width: number): string {
  if (isMarked) return paint.marked(`${inCharset('❯')} ${cutName(label, width - 2)}`);
  return (tone === 'faint' ? paint.faint : String)(cutName(label, width));
}

/** Every line is as wide as the size. */
export function drawDie(view: DieView, size: DieSize): string[] {
  const { width, height } = dieSizes[size];
  const text = faceOf(view);
  if (size === 'line') {
    const face = centre(text, Math.max(3, text.length));
    return [padEnd(`${tile(face, view.tone)} ${drawLabel(view, width - face.length - 3)}`, width)];
  }
  if (size === 'small') {
    const room = width - smallBody.width - 1;
    const fits = text.length <= (outlineFor(view.sides) === 'triangle' ? 1 : 3);
    const beside = ['', drawLabel(view, room), fits ? '' : tones[view.tone].bold(text)];
    // The body is too small for a word, or for the gap that a question mark stands in.
    return drawBody(fits && view.face !== undefined ? view : { ...view, face: '' }, smallBody).map(
      (line, row) => `${line} ${fitName(beside[row] ?? '', room)}`,
    );
  }
  return [...drawBody(view, { width, height: height - 1 }), centre(drawLabel(view, width), width)];
}

/** Faces as a row of little dice. A word is bad news. */
export const drawFaces = (faces: readonly (string | number)[], isMarked = false) =>
  faces
    .map((face) => tile(`${face}`, typeof face === 'string' ? 'bad' : isMarked ? 'good' : 'plain'))
    .join('');
