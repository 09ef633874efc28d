import chalk from 'chalk';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../machines/lists.ts';
import { charset } from '../../source/drawing/charset.ts';
import { widest } from '../../source/drawing/columns.ts';
import { histogram } from '../../source/drawing/histogram.ts';
import { lineChart } from '../../source/drawing/line-chart.ts';
import { setColour } from '../../source/drawing/paint.ts';
import { drawPlainly, isAscii, picture } from './support.ts';

drawPlainly();

const quickly = { seed: 1, numRuns: 60 };
const sizes = (leastHeight) =>
  fc.record({ width: fc.integer({ min: 20, max: 120 }), height: fc.integer({ min: leastHeight, max: 40 }) });

describe('a line chart', () => {
  const chartOf = (...lists) => ({
    title: 'Runs',
    unit: 'balls',
    steps: Math.max(...lists.map(({ length }) => length - 1)),
    series: lists.map((values, index) => ({
      name: 'AB'[index],
      values,
      paint: [chalk.cyan, chalk.magenta][index],
    })),
  });
  const anyChart = fc
    .array(fc.array(fc.nat(5000), { maxLength: 300, size: 'max' }), { minLength: 1, maxLength: 2 })
    .map((lists) => chartOf(...lists));

  it('tells two lines apart without colour, and marks a wicket', () => {
    const chart = chartOf([0, 5, 15, 15, 20], [0, 0, 10, 5]);
    chart.series[0].crosses = [3];
    expect(picture(lineChart(chart, { width: 30, height: 7 }))).toMatchInlineSnapshot(`
      "
      Runs  ⠶⠶ A  ⠒⠒ B
      20 ┤                      ⣀⣠⣤⠶
      15 ┤           ⣀⡴⠶⠶⠶⠶⠶⠶×⠛⠛⠉⠁
      10 ┤        ⣠⡴⠛⠉⡠⠤⣀⡀
       5 ┤  ⢀⣀⣤⣤⠶⠛⢁⡠⠒⠉   ⠈⠉⠒⠢⠄
       0 ┤⠶⠿⠯⠭⠤⠤⠤⠒⠁
         ╰─────────── 2 ──── 4 balls
      "
    `);
    charset.ascii = true;
    expect(picture(lineChart(chart, { width: 30, height: 7 }))).toMatchInlineSnapshot(`
      "
      Runs  ** A  oo B
      20 +                       ***
      15 +            *******x****
      10 +        ****oooo
       5 +    ****@ooo   ooooo
       0 +@@@@ooooo
         +----------- 2 ---- 4 balls
      "
    `);
  });

  it('keeps every dot of each line where the two cross', () => {
    const [rising, falling] = [
      [0, 20],
      [20, 0],
    ];
    const dotsOf = (...lists) =>
      [
        ...lineChart({ ...chartOf(...lists), top: 20 }, { width: 30, height: 9 })
          .slice(1)
          .join(''),
      ].map((glyph) => (/[⠀-⣿]/.test(glyph) ? glyph.charCodeAt(0) - 0x2800 : 0));
    const [first, second] = [dotsOf(rising, []), dotsOf([], falling)];
    expect(first.some((dots, cell) => dots && second[cell])).toBe(true);
    expect(dotsOf(rising, falling)).toEqual(first.map((dots, cell) => dots | second[cell]));
  });

  it('shows both colours where two lines run together', () => {
    setColour(true);
    const plot = lineChart(chartOf([5, 5], [5, 5]), { width: 30, height: 6 })
      .slice(1)
      .join('');
    expect(plot).toContain('\x1b[36m');
    expect(plot).toContain('\x1b[35m');
  });

  it('shows one high value among ten thousand', () => {
    const values = range(10_000).map((step) => (step === 4321 ? 100 : 0));
    expect(lineChart(chartOf(values), { width: 40, height: 8 })[1]).toMatch(/^100 ┤ +[⠀-⣿] +$/);
  });

  it('fits its room, and numbers its side in round steps', () => {
    fc.assert(
      fc.property(anyChart, sizes(4), fc.boolean(), (chart, size, ascii) => {
        charset.ascii = ascii;
        const lines = lineChart(chart, size);
        expect([widest(lines), lines.length]).toEqual([size.width, size.height]);
        expect(isAscii(lines)).toBe(ascii);
        const labels = lines.flatMap((line) => /^ *(\d+) [┤+]/.exec(line)?.[1] ?? []).reverse();
        expect(labels[1]).toMatch(/^(1|2|25|5)0*$/);
        expect(labels.map(Number)).toEqual(labels.map((_, nth) => nth * labels[1]));
      }),
      quickly,
    );
  });

  it('numbers its foot in round steps', () => {
    const foot = lineChart(chartOf(range(138)), { width: 70, height: 12 }).at(-1);
    expect(foot.trim().split(/ +/)).toEqual(['50', '100', '137', 'balls']);
  });

  it.each([10, 20, 30, 120])('leaves out no label before the last of %i', (steps) => {
    for (const width of range(100, 30)) {
      const foot = lineChart(chartOf(range(steps + 1)), { width, height: 6 }).at(-1);
      const labels = [0, ...foot.match(/\d+/g).map(Number)];
      const gaps = labels.slice(1).map((label, nth) => label - labels[nth]);
      if (gaps.length > 1) expect(gaps.at(-1), foot).toBeLessThan(2 * gaps[0]);
    }
  });

  it('has a dotted rule at each label above 0, if it is tall', () => {
    const ruled = (height) =>
      lineChart(chartOf([0, 1]), { width: 40, height }).flatMap(
        (line) => /^ ?(\d+) ┤.* · · ·/.exec(line)?.[1] ?? [],
      );
    expect([ruled(14), ruled(7)]).toEqual([['10', '8', '6', '4', '2'], []]);
  });
});

describe('a histogram', () => {
  const barsOf = (values) =>
    values.map((value, index) => ({ label: `${index + 1}`, value, isMarked: index === 1 }));

  it('draws bars in eighths, with a line at the expected value', () => {
    const chart = { title: 'd4', bars: barsOf([3, 9, 0, 8]), expected: 5 };
    expect(picture(histogram(chart, { width: 24, height: 8 }))).toMatchInlineSnapshot(`
      "
       d4  ╌╌ expected
             ▄▄▄▄
             ████        ████
      ╌╌╌╌╌╌╌████╌╌╌╌╌╌╌╌████╌
       ▄▄▄▄  ████        ████
       ████  ████        ████
        1     ▸2    3     4
        3     9     0     8
      "
    `);
  });

  it('keeps long labels apart, and marks one without colour', () => {
    const bars = ['Morag', 'Isobel', 'Angus'].map((label, nth) => ({ label, value: 1, isMarked: nth === 1 }));
    expect(histogram({ title: '', bars }, { width: 15, height: 5 }).at(-1)).toBe('Mor… ▸Is… Angus');
  });

  it('fits its room, and draws a bar for every value above zero', () => {
    const anyValues = fc.array(fc.oneof(fc.nat(3), fc.nat(100_000)), { minLength: 1, maxLength: 10 });
    fc.assert(
      fc.property(anyValues, sizes(6), fc.boolean(), (values, size, ascii) => {
        charset.ascii = ascii;
        const expected = values.reduce((one, other) => one + other) / values.length;
        const lines = histogram({ title: 'Throws', bars: barsOf(values), expected }, size);
        expect(lines).toHaveLength(size.height);
        expect(widest(lines)).toBeLessThanOrEqual(size.width);
        if (ascii) expect(isAscii(lines)).toBe(true);
        const feet = lines[lines.findIndex((line) => /^ *1\b/.test(line)) - 1].match(/[▁-█#_]+/g) ?? [];
        expect(feet).toHaveLength(values.filter((value) => value > 0).length);
      }),
      quickly,
    );
  });
});
