import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { builtProgram } from '../../support/program.mjs';
import { scratch } from '../../support/scratch.ts';

const reporter = fileURLToPath(new URL('report-cache.cjs', import.meta.url));

/** A scratch folder whose runs have a bytecode cache of their own, and report how it served. */
export function withOwnCache() {
  const folder = scratch({ report: '' });
  Object.assign(folder.env, {
    PAVILION_CACHE_DIR: folder.path('cache'),
    CACHE_REPORT: folder.path('report'),
    NODE_OPTIONS: `--require ${JSON.stringify(reporter)}`,
  });

  /** How each part was loaded since the last call. */
  function report(): string {
    const lines = folder.read('report').trim().split('\n');
    folder.write('report', '');
    return lines.join(', ');
  }

  /** Checks that a seeded roll comes out right, and gives its report. */
  function roll(...command: string[]): string {
    const [file, ...args] = command.length > 0 ? command : [process.execPath, builtProgram()];
    const options = { cwd: folder.root, env: folder.env, encoding: 'utf8' } as const;
    expect(spawnSync(file, [...args, 'roll', '6', '--seed', '42'], options)).toMatchObject({
      status: 0,
      stdout: '6 sided dice thrown, score 4\n',
      stderr: '',
    });
    return report();
  }

  return { ...folder, report, roll, cacheFile: () => folder.path(`cache/${folder.list('cache')[0]}`) };
}
