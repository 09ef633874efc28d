import { chmodSync, mkdirSync, statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { cacheFolder } from '../../scripts/compile-cache.cjs';
import { scratch } from '../support/scratch.ts';

describe.skipIf(process.platform === 'win32')('the compile cache', () => {
  /** Node 20 has no compile cache, so a stand-in prints the folder. test/package tries the real one. */
  function withCacheIn(name: string) {
    const folder = scratch({
      'spy.cjs': "require('node:module').enableCompileCache = console.error;",
      file: '',
    });
    Object.assign(folder.env, { NODE_OPTIONS: '--require ./spy.cjs', PAVILION_CACHE_DIR: folder.path(name) });
    function folderUsed() {
      const { status, stdout, stderr } = folder.run('roll', '6', '--seed', '42');
      expect([status, stdout]).toEqual([0, '6 sided dice thrown, score 4\n']);
      return stderr.trim();
    }
    return { ...folder, folderUsed };
  }

  it('goes in a folder that is made for this user alone', () => {
    const { path, folderUsed } = withCacheIn('new/cache');
    expect(folderUsed()).toBe(path('new/cache'));
    expect(statSync(path('new/cache')).mode & 0o777).toBe(0o700);
  });

  it.each(['770', '1777'])('is not used in a folder that others can write (%s)', (mode) => {
    const { path, folderUsed } = withCacheIn('cache');
    mkdirSync(path('cache'));
    chmodSync(path('cache'), mode);
    expect(folderUsed()).toBe('');
  });

  it('is done without where its folder cannot be made', () => {
    expect(withCacheIn('file/cache').folderUsed()).toBe('');
  });

  it('is turned off by PAVILION_CACHE_DIR=off', () => {
    const { env, list, folderUsed } = withCacheIn('cache');
    env.PAVILION_CACHE_DIR = 'off';
    expect([folderUsed(), list()]).toEqual(['', ['file', 'spy.cjs']]);
  });
});

it.each([
  ['linux', { HOME: '/home/a' }, '/home/a/.cache/dice-pavilion'],
  ['linux', { HOME: '/home/a', XDG_CACHE_HOME: '/fast' }, '/fast/dice-pavilion'],
  ['linux', { HOME: '/home/a', XDG_CACHE_HOME: 'here' }, '/home/a/.cache/dice-pavilion'],
  ['linux', { HOME: '/home/a', PAVILION_CACHE_DIR: 'off' }, undefined],
  ['darwin', { HOME: '/Users/a' }, '/Users/a/Library/Caches/dice-pavilion'],
  ['win32', { LOCALAPPDATA: '/Local', PAVILION_CACHE_DIR: '/shared' }, '/Local/dice-pavilion/Cache'],
])('on %s with %j, the cache folder is %s', (platform, env, folder) => {
  expect(cacheFolder({ platform, env })).toBe(folder);
});
