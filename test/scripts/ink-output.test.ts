import { styledCharsFromTokens, tokenize } from '@alcalzone/ansi-tokenize';
import { Chalk } from 'chalk';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import InkOutput from '../../node_modules/ink/build/output.js';
import { joiningRows } from '../../scripts/bundle/shims/ink-output.mjs';

const chalk = new Chalk({ level: 1 });
const paints = [String, chalk.bold, chalk.dim, chalk.green.bold, chalk.inverse, chalk.bgRed];
const leftOn = (text: string) => `\x1b[31m${text}`;

const piece = fc
  .tuple(fc.constantFrom('', 'ab', 'a b ', '│⣿', '山', 'a\nb\n\nc'), fc.constantFrom(...paints, leftOn))
  .map(([text, paint]) => paint(text));
const place = (max: number) => fc.integer({ min: -1, max });
const numbered = (line: string, index: number) => `${index}${line}`;

const step = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.tuple(
      fc.constant('write'),
      place(22),
      place(5),
      fc.array(piece, { maxLength: 2 }).map((pieces) => pieces.join('')),
      fc.constantFrom({ transformers: [] }, { transformers: [numbered] }),
    ),
  },
  fc.tuple(fc.constant('clip'), fc.constantFrom({ y1: 1, y2: 3 }, { y1: 2, y2: 2 }, { x1: 2, x2: 9 })),
  fc.tuple(fc.constant('unclip')),
);

/** Each row as its cells and their styles, however the codes were written. */
function cellsDrawnBy(Output, steps) {
  const output = new Output({ width: 20, height: 5 });
  for (const [method, ...given] of steps) output[method](...given);
  const cellsOf = (row: string) =>
    styledCharsFromTokens(tokenize(row))
      .map(({ value, styles }) => [value, ...styles.map(({ code }) => code).sort()].join(''))
      .join('|')
      .replace(/(^|\|) ?(\| )*$/, '');
  return output.get().output.split('\n').map(cellsOf);
}

it('the shim that joins rows draws the cells that Ink draws', () => {
  const Joining = joiningRows(InkOutput);
  fc.assert(
    fc.property(fc.array(step, { maxLength: 6 }), (steps) => {
      expect(cellsDrawnBy(Joining, steps)).toEqual(cellsDrawnBy(InkOutput, steps));
    }),
    { seed: 1, numRuns: 500 },
  );
});
