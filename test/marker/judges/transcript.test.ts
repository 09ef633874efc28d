import { expect, it } from 'vitest';
import { diceScheme } from '../../../source/marker/judges/dice/judge.ts';
import { marked } from './function-programs.ts';

it('keeps the throw that went wrong in a transcript that is too long to show whole', () => {
  const { fails } = marked(diceScheme, (io) => {
    for (let turn = 1; ; turn++) {
      const sides = Number(io.input('Which die, 4, 6 or 12? '));
      if (![4, 6, 12].includes(sides)) continue;
      const score = io.roll(sides);
      io.print(`The d${turn === 7 ? 6 : sides} scores`, score, turn === 7 ? 'oops' : '');
      io.print('~'.repeat(900));
    }
  });
  expect(fails).toMatchObject([{ name: 'repeats', transcript: expect.stringContaining('oops') }]);
  expect(fails[0].transcript).toContain('[…]');
});
