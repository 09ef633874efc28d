import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { scratch } from '../support/scratch.ts';

it('Ruff fails on a fault or a bad format anywhere in the marker’s Python, and skips exercises', () => {
  const { root } = scratch({
    'source/marker/python/clean.py': 'SIDES = 6\n',
    'source/marker/python/new/unused.py': 'import os\n',
    'source/marker/python/untidy.py': 'SIDES=6\n',
    'source/course/starter.py': 'import os\n',
  });
  const options = { cwd: root, encoding: 'utf8' } as const;
  const { status, stderr } = spawnSync(process.execPath, [resolve('scripts/ruff.mjs')], options);
  expect(status).toBe(1);
  expect(stderr.trim().split('\n').sort()).toEqual([
    expect.stringContaining('unused.py:1: F401'),
    expect.stringContaining('untidy.py: is not formatted'),
  ]);
});
