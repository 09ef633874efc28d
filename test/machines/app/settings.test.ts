import { expect, it } from 'vitest';
import { defaultSettings, withChange } from '../../../machines/app/settings.ts';

it.each([
  [['Asha'], ['Asha', 'Ben']],
  [['ben'], ['ben', 'Asha']],
  [['Cara'], ['Cara', 'Ben']],
  [
    ['Cara', 'Dev'],
    ['Cara', 'Dev'],
  ],
])('after Asha and Ben, a game for %j leaves %j on offer', (names, offered) => {
  expect(withChange({ ...defaultSettings, names: ['Asha', 'Ben'] }, { names }).names).toEqual(offered);
});
