import chalk from 'chalk';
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
  /** Until the die is rolled, the face is `undefined` and a question mark is drawn. */
  readonly face?: string | number;
  /** If this is true, a face from 1 to 6 is drawn as pips. */
  readonly pips?: boolean;
  readonly label: string;
  readonly tone: 'plain' | 'accent' | 'alarm' | 'faint';
  readonly isMarked?: boolean;
}

/** Each size includes the label, which is under the two larger dice and beside the two smaller ones. */
export const dieSizes: Record<DieSize, Size> = {
  large: { width: 27, height: 12 },
  normal: { width: 15, height: 7 },
  small: { width: 22, height: 3 },
  line: { width: 22, height: 1 },
};

const smallBody = { width: 7, height: 3 };

/** Terminals disagree about how to draw faint inverse text, so a faint face is not inverted. */
const printedOn = (tone: DieView['tone']): Paint =>
  tone === 'faint' ? paint[tone] : paint[tone].inverse.bold;

/** A face in ordinary text goes on the middle row, or lower on a triangle, where there is more width. */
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
  const marks = isPips(view, size) ? { pips: Number(text) } : fitsInPixels ? { letters: text } : undefined;
  const canvas = new Canvas(size);
  writeCentred(canvas, size, 0, solidDie(outline, marks ?? {}, size), paint[view.tone]);
  if (!marks) writeCentred(canvas, size, textRow(outline, size), [text], printedOn(view.tone));
  return canvas.lines();
}

function drawAscii(view: DieView, size: Size): string[] {
  const outline = outlineFor(view.sides);
  const text = faceOf(view);
  const [middle, colour] = [textRow(outline, size), paint[view.tone]];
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

/** A tile is a die that is only one row tall. */
function tile(face: string, tone: DieView['tone']): string {
  const colour = paint[tone];
  return charset.ascii || !hasColour() || tone === 'faint'
    ? colour(`[${face}]`)
    : colour(`▐${chalk.inverse.bold(face)}▌`);
}

function drawLabel({ label, tone, isMarked }: DieView, width: number): string {
  if (isMarked) return paint.marked(`${inCharset('❯')} ${cutName(label, width - 2)}`);
  return (tone === 'faint' ? paint.faint : String)(cutName(label, width));
}

/** Every line is padded to the size's full width, so that dice can be set side by side. */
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
    const beside = ['', drawLabel(view, room), fits ? '' : paint[view.tone].bold(text)];
    // A small die has no room for a word or a question mark, so its face is then left blank.
    return drawBody(fits && view.face !== undefined ? view : { ...view, face: '' }, smallBody).map(
      (line, row) => `${line} ${fitName(beside[row] ?? '', room)}`,
    );
  }
  return [...drawBody(view, { width, height: height - 1 }), centre(drawLabel(view, width), width)];
}

/** A face that is a word, such as "out", is bad for the player and is coloured to show it. */
export const drawFaces = (faces: readonly (string | number)[], isMarked = false) =>
  faces
    .map((face) => tile(`${face}`, typeof face === 'string' ? 'alarm' : isMarked ? 'accent' : 'plain'))
    .join('');
