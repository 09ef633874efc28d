import { beforeAll, describe, expect, it } from 'vitest';
import { lineChart } from '../../source/drawing/line-chart.ts';
import { setColour } from '../../source/drawing/paint.ts';
import { drawStatechart } from '../../source/drawing/statechart.ts';
import { encounterPlan, played } from '../machines/support/games.ts';

beforeAll(() => setColour(false));

it('a line chart tells two lines apart without colour, and marks a wicket', () => {
  const series = [
    { name: 'A', values: [0, 4, 12, 12], crosses: [3], paint: String },
    { name: 'B', values: [0, 0, 8, 4], paint: String },
  ];
  expect(lineChart({ title: 'Runs', series, steps: 4, unit: 'balls' }, { width: 21, height: 6 })).toEqual([
    'Runs  ── A  ━━ B',
    '12 ┤        ╭───×    ',
    ' 8 ┤        ┏━━━┓    ',
    ' 4 ┤    ╭───┃   ┗    ',
    ' 0 ┤━━━━━━━━┛        ',
    '   └───────── 4 balls',
  ]);
});

describe('the live statechart', () => {
  const stuck = played(encounterPlan('12/12', '12/12'), '6 1');

  it('lists every state and transition of the machine, and marks the present and the last', () => {
    expect(drawStatechart(stuck, 99).map((line) => line.trimEnd())).toEqual([
      '● now  › last: secondThrow D6 → stalemate',
      '   fighting',
      '     firstThrow',
      '       D6 → secondThrow',
      '     secondThrow',
      '       D6 [kills] → death',
      '›      D6 [tooClose] → stalemate',
      '       D6 → firstThrow',
      '   stalemate',
      ' ●   firstThrow',
      '       D6 → secondThrow',
      '     secondThrow',
      '       D6 → firstThrow',
      '   death',
    ]);
  });

  it('keeps the present state in view when rows are few', () => {
    expect(
      drawStatechart(stuck, 4)
        .slice(1)
        .map((line) => line.trimEnd()),
    ).toEqual(['   stalemate', ' ●   firstThrow D6 → secondThrow', '     secondThrow D6 → firstThrow']);
  });
});
