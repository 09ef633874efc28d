import { expect, it } from 'vitest';
import { defaultSettings } from '../../machines/app/settings.ts';
import { changeSettings, openSettings, readSettings, settingsPath } from '../../source/storage/settings.ts';
import { store } from './support/store.ts';
import { faultOf } from './support/tables.ts';

it('a change keeps what another running copy changed', () => {
  const path = settingsPath(store().paths);
  changeSettings(path, { pace: 'quick', answers: { cricket: { dice: 'real' } } });
  changeSettings(path, { coach: true, answers: { match: { overs: '5' } } });
  expect(readSettings(path)).toEqual({
    ...defaultSettings,
    pace: 'quick',
    coach: true,
    answers: { cricket: { dice: 'real' }, match: { overs: '5' } },
  });
});

it.each([
  ['{"version": 1, "pa', 'is damaged: it is not JSON'],
  ['{"version": 1, "pace": "warp"}', 'is damaged: "pace" is missing or wrong'],
  ['{"version": 9}', 'is from a newer version of Dice Pavilion (format 9)'],
])('%s is named, and backed up before it is replaced', (text, cause) => {
  const { paths, read } = store({ 'data/settings.json': text });
  expect(faultOf(() => readSettings(settingsPath(paths)))).toBe(`settings.json: ${cause}`);
  expect(() => openSettings(settingsPath(paths))).toThrow(`settings.json ${cause}. The defaults are in use.`);
  changeSettings(settingsPath(paths), { coach: true });
  expect([readSettings(settingsPath(paths)).coach, read('data/settings.json.bak')]).toEqual([true, text]);
});
