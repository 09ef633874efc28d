import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  cpSync,
  mkdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { openCache } from '../../scripts/bundle/launcher/cache.cjs';
import { cacheFolder } from '../../scripts/bundle/launcher/cache-folder.cjs';
import { openApp } from '../e2e/app.ts';
import { builtProgram } from '../support/program.mjs';
import { scratch } from '../support/scratch.ts';
import { withOwnCache } from './support/own-cache.ts';

const isRoot = process.geteuid() === 0;
const anotherUser = 54321;
const compiled = 'main compiled, commands compiled';
const cached = 'main cached, commands cached';

describe('the built program', () => {
  it('makes its cache on first use, for this user alone, and then leaves it be', () => {
    const { roll, cacheFile, list } = withOwnCache();
    expect(roll()).toBe(compiled);
    const made = statSync(cacheFile());
    expect([made.mode & 0o777, statSync(dirname(cacheFile())).mode & 0o777]).toEqual([0o600, 0o700]);
    expect(roll()).toBe(cached);
    expect(statSync(cacheFile())).toMatchObject({ ino: made.ino, mtimeMs: made.mtimeMs });
    expect([list(), list('cache').length]).toEqual([['cache', 'report'], 2]);
  });

  it('adds to the cache at the first success with another option', () => {
    const { run, report, cacheFile } = withOwnCache();
    const size = () => statSync(cacheFile()).size;
    run('cricket');
    const before = size();
    expect([run('cricket', 'OneName', '--save').status, size()]).toEqual([2, before]);
    expect(run('cricket', '--save').status).toBe(0);
    const after = size();
    expect(after).toBeGreaterThan(before + 20_000);
    report();
    expect([run('cricket').status, report(), size()]).toEqual([0, cached, after]);
  });

  it('keeps a file for each command, and none for a wrong call', () => {
    const { roll, run, list } = withOwnCache();
    roll();
    expect([run('darts').status, run('odds', 'cricket').status, list('cache').length]).toEqual([2, 0, 4]);
  });

  it("keeps the app's bytecode even if the app is killed at its first frame", async () => {
    const folder = withOwnCache();
    const first = await openApp(folder, [], { hasPlainNode: true });
    await first.kill();
    expect(folder.list('cache').join(' ')).toMatch(/^app-v[\d.]+-\w+\.v8cache main-\S+$/);
    expect(folder.report()).toBe('main compiled, app compiled');
    await openApp(folder, [], { hasPlainNode: true });
    expect(folder.report()).toBe('main cached, app cached');
  });

  it('runs an edit of the same length, and not the old code', () => {
    const { roll, path, read, write, env } = withOwnCache();
    cpSync(dirname(builtProgram()), path('dist'), { recursive: true });
    const launcher = path('dist/pavilion.cjs');
    roll(process.execPath, launcher);
    write('dist/commands.js', read('dist/commands.js').replaceAll('thrown', 'tossed'));
    const { stdout } = spawnSync(process.execPath, [launcher, 'roll', '6'], { env, encoding: 'utf8' });
    expect(stdout).toContain('dice tossed');
  });

  it('replaces a damaged cache', () => {
    const { roll, cacheFile } = withOwnCache();
    roll();
    const bytes = readFileSync(cacheFile());
    writeFileSync(cacheFile(), bytes.fill(0xff, bytes.length >> 1, (bytes.length >> 1) + 4000));
    expect([roll(), roll()]).toEqual(['main cached, commands compiled', cached]);
  });

  it('replaces a cache that V8 refuses, as it does under other flags', () => {
    const { roll } = withOwnCache();
    const flagged = () => roll(process.execPath, '--no-opt', builtProgram());
    roll();
    expect([flagged(), flagged()]).toEqual(['main rejected, commands rejected', cached]);
  });

  it('runs where the cache cannot be made, or has nowhere to go', () => {
    const { roll, env, path, list } = withOwnCache();
    env.PAVILION_CACHE_DIR = path('report/cache');
    expect(roll()).toBe(compiled);
    Object.assign(env, { PAVILION_CACHE_DIR: '', HOME: '' });
    expect([roll(), list()]).toEqual([compiled, ['report']]);
  });

  it('runs, and leaves no half file, when the cache does not fit', () => {
    const { roll, list } = withOwnCache();
    roll('sh', '-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, builtProgram());
    expect(list('cache')).toEqual([]);
  });
});

describe('a cache file', () => {
  const source = Buffer.from('the source');
  const bytecode = Buffer.from('the bytecode');

  function cacheIn(folder, name = 'cache') {
    vi.stubEnv('PAVILION_CACHE_DIR', folder.path(name));
    const cache = openCache('/dist/part.js', source, 'roll');
    return { read: cache.read, write: () => cache.write({ createCachedData: () => bytecode }, ['roll']) };
  }

  function written() {
    const folder = scratch();
    const cache = cacheIn(folder);
    cache.write();
    expect(cache.read()).toEqual({ features: ['roll'], bytecode });
    return { ...folder, ...cache, file: folder.path(`cache/${folder.list('cache')[0]}`) };
  }

  it("is not used with any byte of its Node's name, its source or its bytecode changed, or cut short", () => {
    const { file, read } = written();
    const whole = readFileSync(file);
    expect(whole.toString()).toContain(`${process.version} ${process.versions.v8} ${process.arch}`);
    for (let at = whole.indexOf('\n'); at < whole.length; at++) {
      for (const damaged of [whole.with(at, whole[at] ^ 1), whole.subarray(0, at)]) {
        writeFileSync(file, damaged);
        expect(read()).toBeUndefined();
      }
    }
  });

  it.each(['620', '602'])('is not used if its mode, %s, lets others write it', (mode) => {
    const { file, read } = written();
    chmodSync(file, mode);
    expect(read()).toBeUndefined();
  });

  it.each(['770', '1777'])('is neither used nor made in a folder that others can write (%s)', (mode) => {
    const { file, read, write } = written();
    const { ino } = statSync(file);
    chmodSync(dirname(file), mode);
    write();
    expect([read(), statSync(file).ino]).toEqual([undefined, ino]);
  });

  it.runIf(isRoot).each(['file', 'folder'])('is not used if another account owns the %s', (which) => {
    const { file, read } = written();
    chownSync(which === 'file' ? file : dirname(file), anotherUser, anotherUser);
    expect(read()).toBeUndefined();
  });

  it.runIf(isRoot)("is not made in another account's home, as it would be under sudo", () => {
    const folder = scratch();
    mkdirSync(folder.path('home'));
    chownSync(folder.path('home'), anotherUser, anotherUser);
    cacheIn(folder, 'home/.cache/dice-pavilion').write();
    expect(folder.list('home')).toEqual([]);
  });

  it('clears old cache files as it is written, and nothing else', () => {
    const { path, list, write } = written();
    const before = list('cache');
    for (const name of ['gone.v8cache', 'notes.txt']) {
      writeFileSync(path(`cache/${name}`), '');
      utimesSync(path(`cache/${name}`), 0, 0);
    }
    write();
    expect(list('cache')).toEqual(['notes.txt', ...before]);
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
