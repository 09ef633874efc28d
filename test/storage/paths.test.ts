import { rmSync } from 'node:fs';
import { expect, it } from 'vitest';
import { scratch, shippedScores } from '../support/scratch.ts';
import { enteredOnce, everythingIn, rollsFor } from './support/store.ts';
import { slots } from './support/tables.ts';

const saveGame = ['cricket', 'Asha', 'Ben', '--rolls', rollsFor(30, 20), '--save'];

it.each([
  ['scores', 'HiScores.txt', ',1', 'topScores'],
  ['characters', 'Characters.csv', ',1,1', 'characters'],
])(
  '%s come from the option, the current folder, --data-dir or PAVILION_DATA_DIR, in that order',
  (command, file, numbers, field) => {
    const folder = scratch({
      'named.csv': `Named${numbers}`,
      [file]: `Here${numbers}`,
      [`other/${file}`]: `Option${numbers}`,
      [`data/${file}`]: `Variable${numbers}`,
    });
    const found = (...options: string[]) => folder.json(command, ...options)[field][0].name;
    expect(found(`--${command}`, 'named.csv', '--data-dir', 'other')).toBe('Named');
    expect(found('--data-dir', 'other')).toBe('Here');
    rmSync(folder.path(file));
    expect(found('--data-dir', 'other')).toBe('Option');
    expect(found()).toBe('Variable');
  },
);

it.each(['hiscores.txt', 'HiScores.TXT'])(
  '%s in the current folder is the score file, and keeps its name',
  (file) => {
    const folder = scratch({ [file]: shippedScores });
    folder.json(...saveGame);
    expect(folder.read(file)).toBe(enteredOnce);
    expect([folder.list(), folder.list('data')]).toEqual([[file, 'data'].sort(), ['games']]);
  },
);

it('the roster is found in any letter case too', () => {
  expect(scratch({ 'CHARACTERS.CSV': 'Asha,1,2' }).json('characters').characters).toHaveLength(1);
});

it('with no score file anywhere, play starts from the shipped scores and creates one in the data folder', () => {
  const folder = scratch();
  expect(folder.json('scores').slots).toEqual(slots('Ricky 12, Sachin 45, Brian 2, Monty 1'));
  folder.json(...saveGame);
  expect([folder.list(), folder.read('data/HiScores.txt')]).toEqual([['data'], enteredOnce]);
});

it("with no data folder given, new files go to the platform's own", () => {
  const folder = scratch();
  folder.env.PAVILION_DATA_DIR = '';
  folder.json('characters', 'Asha', 'Ben', '--save');
  expect(everythingIn(folder)).toContainEqual(expect.stringMatching(/.\/dice-pavilion\/Characters\.csv$/));
});

it('a --scores file that is missing is no such file to show, an empty table to play, and created on saving', () => {
  const folder = scratch({ 'HiScores.txt': shippedScores });
  const named = ['--scores', 'class/9B.txt'];
  expect(folder.run('scores', ...named)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('9B.txt: no such file'),
  });
  expect(folder.json(...saveGame, ...named).topScores).toEqual(slots('Asha 30, Ben 20'));
  expect(folder.read('class/9B.txt')).toBe('Asha,30\nBen,20\n-,0\n-,0\n');
  expect(folder.read('HiScores.txt')).toBe(shippedScores);
});
