import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { changeRoster } from '../../source/storage/change-roster.ts';
import { describeNews } from '../../source/text/files.ts';
import { gameOf, rollsFor, store } from './support/store.ts';

const saveGame = ['cricket', '--rolls', rollsFor(6, 0), '--save'];
/** Łukasz, in Windows-1250. */
const lukasz = (numbers: string) => Buffer.from(`\xa3ukasz,${numbers}\n`, 'latin1');

describe('a table that an option names', () => {
  it('is said to be new, with its folder, and then no more', () => {
    const { run } = store();
    const [first, second] = [1, 2].map(() => run(...saveGame, '--scores', 'sharde/class.txt').stdout);
    expect(first).toMatch(/^Made the folder \.\/sharde and a new table, \.\/sharde\/class\.txt\n/);
    expect(second).not.toContain('Made');
  });

  it('is said to be new on standard error, where the output is JSON', () => {
    const { stdout, stderr } = store().run(
      'characters',
      'A',
      'B',
      '--save',
      '--characters',
      'rostr.csv',
      '--json',
    );
    expect([JSON.parse(stdout).characters.length, stderr]).toEqual([
      2,
      'pavilion: Made a new table, ./rostr.csv\n',
    ]);
  });
});

describe('a guess at an encoding', () => {
  it.each([
    ['HiScores.txt', '50', ({ finish }, onNews) => finish(gameOf(6, 0), onNews)],
    ['Characters.csv', '1,1', ({ paths }, onNews) => changeRoster(paths.characters, (all) => all, onNews)],
  ])('is named when %s is rewritten, and the first bytes are kept', (file, numbers, change) => {
    const folder = store({ [file]: lukasz(numbers) });
    const said = [];
    for (const _ of [1, 2]) change(folder, (news) => said.push(describeNews(news)));
    const backup = folder.path(`${file}.bak`);
    expect(said).toEqual([
      `${file} was not UTF-8, so it was read as Windows-1252. The old file is ${backup}`,
    ]);
    expect(readFileSync(backup)).toEqual(lukasz(numbers));
  });

  it.each(['scores', 'characters'])('is named by pavilion %s', (command) => {
    const { run } = store({ 'HiScores.txt': lukasz('50'), 'Characters.csv': lukasz('1,1') });
    expect(run(command).stdout).toContain('(read as Windows-1252, which is a guess)');
  });
});

it('a repair names the scores and the file', () => {
  const scores = [{ name: 'Asha', score: 30 }];
  expect(describeNews({ kind: 'repair', path: '/share/class.txt', scores })).toBe(
    'Put back Asha 30, which another copy had written over in /share/class.txt',
  );
});
