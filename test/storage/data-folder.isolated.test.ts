import { homedir } from 'node:os';
import { expect, it, vi } from 'vitest';
import { defaultDataFolder } from '../../source/storage/data-folder.ts';
import { findPaths, shortPath } from '../../source/storage/paths.ts';

vi.mock('node:os', async (original) => ({ ...(await original()), homedir: vi.fn(() => '/home/asha') }));

it.each([
  ['linux', {}, '/home/asha/.local/share/dice-pavilion'],
  ['linux', { XDG_DATA_HOME: '/xdg' }, '/xdg/dice-pavilion'],
  ['darwin', {}, '/home/asha/Library/Application Support/dice-pavilion'],
  ['win32', {}, '/home/asha/AppData/Local/dice-pavilion/Data'],
  ['win32', { LOCALAPPDATA: '/local' }, '/local/dice-pavilion/Data'],
])('on %s with %j the data folder is %s', (platform, env, folder) => {
  expect(defaultDataFolder(platform, env)).toBe(folder);
});

it('with no home, a given data folder works, and the default is in the current folder', () => {
  vi.mocked(homedir).mockImplementation(() => {
    throw Object.assign(new Error('uv_os_homedir returned ENOENT'), { code: 'ERR_SYSTEM_ERROR' });
  });
  expect(shortPath(findPaths({ dataDir: '/class' }).games)).toBe('/class/games');
  expect(defaultDataFolder('linux', {})).toBe('dice-pavilion');
});
