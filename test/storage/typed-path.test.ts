import { symlinkSync } from 'node:fs';
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { completePath, pathFrom } from '../../source/storage/typed-path.ts';
import { scratch } from '../support/scratch.ts';

let home: string;

beforeEach(() => {
  const names = [
    'Year 10/10B/Asha.py',
    'Year 10/10B.zip',
    'Year 10/10B.pdf',
    'Year 10/9C.ZIP',
    'Year 10/.hidden/a.py',
    'Year 10/Odd\x1b[2J/a.py',
    'Year 11/a.py',
    "O'Neill/a.py",
    'Zoe\u0308/a.py',
    'ab/a.py',
    'AB/a.py',
    'back\\slash/a.py',
  ];
  const folder = scratch(Object.fromEntries(names.map((name) => [name, ''])));
  symlinkSync('Year 11', folder.path('link'));
  symlinkSync('nowhere', folder.path('lost'));
  home = folder.root;
  vi.stubEnv('HOME', home);
  onTestFinished(() => void vi.unstubAllEnvs());
});

it.each([
  ['~', '~/', ['~/']],
  ['~/..', '~/../', ['~/../']],
  ['~/y', '~/Year 1', ['Year 10/', 'Year 11/']],
  ['~/Year ', '~/Year 1', ['Year 10/', 'Year 11/']],
  ['~/Year 10', '~/Year 10/', ['Year 10/']],
  ['~/Year 10/', '~/Year 10/', ['9C.ZIP', '10B.zip', '10B/']],
  ['~/year 10/1', '~/Year 10/10B', ['10B.zip', '10B/']],
  ['~/Year\\ 10/9', '~/Year 10/9C.ZIP', ['9C.ZIP']],
  ['"~/Year 10/10b.', '~/Year 10/10B.zip', ['10B.zip']],
  ["'~/Year 11'", '~/Year 11/', ['Year 11/']],
  ['~/Year 10/.', '~/Year 10/.hidden/', ['.hidden/']],
  ["~/o'", "~/O'Neill/", ["O'Neill/"]],
  ['~/zoë', '~/Zoe\u0308/', ['Zoe\u0308/']],
  ['~/A', '~/AB/', ['ab/', 'AB/']],
  ['~/l', '~/link/', ['link/']],
  ['~/Year 10/Odd', '~/Year 10/Odd', []],
  ['~/none/at/all', '~/none/at/all', []],
])('Tab turns %j into %j', (typed, text, candidates) => {
  expect(completePath(typed, /\.zip$/i)).toEqual({ text, candidates });
});

it('Tab offers only folders when no files are wanted', () => {
  expect(completePath('~/Year 10/').candidates).toEqual(['10B/']);
});

it.each([
  [' ~/Year 10 ', 'Year 10'],
  ['"~/Year 10" ', 'Year 10'],
  ['~/Year\\ 10 ', 'Year 10'],
  ["'~/O'\\''Neill'", "O'Neill"],
  ["~/O'Neill", "O'Neill"],
  ['~/back\\slash', 'back\\slash'],
])('%j is the path of %j', (typed, name) => {
  expect(pathFrom(typed)).toBe(`${home}/${name}`);
});
