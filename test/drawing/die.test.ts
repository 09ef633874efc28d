import { describe, expect, it } from 'vitest';
import { range } from '../../machines/lists.ts';
import { charset } from '../../source/drawing/charset.ts';
import { sideBySide, widthOf } from '../../source/drawing/columns.ts';
import { dieSizes, drawDie, drawFaces } from '../../source/drawing/die.ts';
import { setColour } from '../../source/drawing/paint.ts';
import { drawPlainly, isAscii, picture, trimmed } from './support.ts';

drawPlainly();

const dieOf = (sides, faces, pips = false) =>
  [undefined, ...faces].map((face) => ({ sides, face, pips, label: 'Die', tone: 'plain' }));
const dice = [
  dieOf(4, range(4, 1)),
  dieOf(4, ['NOT OUT', 'CAUGHT', 'LBW', 'BOWLED']),
  dieOf(6, range(6, 1), true),
  dieOf(6, [0, 1, 2, 4, 6, 'OUT']),
  dieOf(12, range(12, 1)),
];
const three = () =>
  sideBySide(
    [
      { sides: 4, face: 'LBW', label: 'Appeal' },
      { sides: 6, face: 5, pips: true, label: 'Asha', isMarked: true },
      { sides: 12, face: 12, label: 'd12' },
    ].map((view) => drawDie({ ...view, tone: 'plain' }, 'normal')),
    1,
  );

it('a d4 is a triangle, a d6 a square and a d12 a pentagon', () => {
  expect(picture(three())).toMatchInlineSnapshot(`
    "
          ▟█▙        ▗███████████▖       ▄▟█▙▄
         ▟███▙       ▐█▌ ▐███▌ ▐█▌    ▄▟███████▙▄
        ▟█████▙      ▐████▛▀▜████▌  ▝███▘ ██▄▄▝███▘
       ▟███████▙     ▐████▙▄▟████▌   ▐███ ██▘▄▟██▌
      ▟███LBW███▙    ▐█▌ ▐███▌ ▐█▌    ▜█▄▄▄█▄▄▄█▛
     ▟███████████▙   ▝███████████▘     █████████
        Appeal          ❯ Asha            d12
    "
  `);
  charset.ascii = true;
  expect(picture(three())).toMatchInlineSnapshot(`
    "
          / \\         ___________        .-^-.
         /   \\       |           |    .-'     '-.
        /     \\      |  O     O  |   \\           /
       /       \\     |     O     |   \\     12    /
      /   LBW   \\    |  O     O  |    \\         /
     /___________\\   |___________|     \\_______/
        Appeal          > Asha            d12
    "
  `);
});

describe.each(Object.keys(dieSizes))('a %s die', (size) => {
  it.each([false, true])('fills its size exactly, whatever its face and label (ASCII: %s)', (ascii) => {
    charset.ascii = ascii;
    setColour(true);
    const { width, height } = dieSizes[size];
    for (const view of dice.flat()) {
      const lines = drawDie({ ...view, label: '山田'.repeat(9), tone: 'alarm', isMarked: true }, size);
      expect(lines.map(widthOf)).toEqual(Array(height).fill(width));
    }
  });

  it.each([false, true])('shows every face differently without colour (ASCII: %s)', (ascii) => {
    charset.ascii = ascii;
    for (const faces of dice) {
      const pictures = faces.map((view) => drawDie(view, size));
      expect(new Set(pictures.map(picture)).size).toBe(faces.length);
      if (ascii) expect(isAscii(pictures.flat())).toBe(true);
    }
  });
});

it('six faces make a row of little dice', () => {
  const faces = [4, 4, 6, 6, 'OUT', 'OUT'];
  expect(trimmed([drawFaces(faces)])).toEqual(['[4][4][6][6][OUT][OUT]']);
  setColour(true);
  expect(trimmed([drawFaces(faces)])).toEqual(['▐4▌▐4▌▐6▌▐6▌▐OUT▌▐OUT▌']);
});
