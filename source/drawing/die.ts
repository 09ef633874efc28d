import type { Die, Roll } from '../../machines/dice/die.ts';
import { at, range } from '../../machines/lists.ts';
import { bigText, hugeText } from './big-text.ts';
import { centre, sideBySide, spaces, widest, widthOf } from './columns.ts';
import { type Block, cutName } from './fit.ts';
import { type Paint, paint } from './paint.ts';

export interface DieView {
  readonly label: string;
  /** Nothing until it is rolled. */
  readonly roll?: Roll;
  readonly isTumbling: boolean;
}

export const dieSizes = {
  large: { width: 27, height: 9 },
  normal: { width: 17, height: 5 },
  small: { width: 17, height: 3 },
  line: { width: 22, height: 1 },
};

export type DieSize = keyof typeof dieSizes;

const pipPatterns = [
  '... .o. ...',
  'o.. ... ..o',
  'o.. .o. ..o',
  'o.o ... o.o',
  'o.o .o. o.o',
  'o.o o.o o.o',
];

function pips(score: number, pip: string, gap: number): string[] {
  const cell = (mark: string) => (mark === 'o' ? pip : spaces(pip.length));
  return at(pipPatterns, score - 1)
    .split(' ')
    .map((row) => [...row].map(cell).join(spaces(gap)));
}

function faceOf({ type, face }: Roll, size: DieSize): Block {
  if (type === 'APPEAL' || size === 'small' || size === 'line') return [String(face)];
  if (type !== 'D6') return (size === 'large' ? hugeText : bigText)(String(face));
  return size === 'large' ? pips(face, '██', 4).flatMap((row) => ['', row]) : pips(face, '●', 3);
}

function paintFor({ roll, isTumbling }: DieView): Paint {
  if (!roll || isTumbling) return paint.faint;
  if (roll.type === 'APPEAL') return roll.face === 'NOT OUT' ? paint.marked : paint.alarm.bold;
  if (roll.face === 'OUT') return paint.alarm;
  return roll.type === 'BALL' && roll.face >= 4 ? paint.accent : paint.strong;
}

function drawDie(view: DieView, size: DieSize): string[] {
  const { width, height } = dieSizes[size];
  const face = (view.roll ? faceOf(view.roll, size) : []).map((line) => paintFor(view)(line));
  if (size === 'line') return [`${cutName(view.label, 12)} [${face[0] ?? ' '}]`];

  const inner = width - 2;
  const edge: Paint = view.roll ? String : paint.faint;
  const label = ` ${cutName(view.label, inner - 2)} `;
  const before = (inner - widthOf(label)) >> 1;
  const above = (height - 2 - face.length) >> 1;
  return [
    edge(`╭${'─'.repeat(before)}${label}${'─'.repeat(inner - widthOf(label) - before)}╮`),
    ...range(height - 2).map((row) => edge('│') + centre(face[row - above] ?? '', inner) + edge('│')),
    edge(`╰${'─'.repeat(inner)}╯`),
  ];
}

/** Dice side by side, in the middle of the room. */
export function drawDice(views: readonly DieView[], size: DieSize, width: number): string[] {
  const rows = sideBySide(
    views.map((view) => drawDie(view, size)),
    3,
  );
  const margin = spaces((width - widest(rows)) >> 1);
  return rows.map((row) => margin + row);
}

/** Dice for show, each on the given face. */
export const diceBanner = (width: number, ...dice: (readonly [Die, Roll['face']])[]) =>
  drawDice(
    dice.map(([die, face]) => ({
      label: die.name,
      roll: die.sides.find((side) => side.face === face),
      isTumbling: false,
    })),
    'normal',
    width,
  );
