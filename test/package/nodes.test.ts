import { spawnSync } from 'node:child_process';
import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { programsOf } from '../corpus/corpus.mjs';
import { inTerminal, into } from '../e2e/app.ts';
import { withOwnCache } from '../scripts/support/own-cache.ts';
import { builtProgram } from '../support/program.mjs';
import { scratch } from '../support/scratch.ts';
import { fetchTool } from './support/tools.ts';

it.each(['20.19.5', '22.13.0', '24'])(
  "Node %s makes a cache of its own, and never runs this Node's",
  { timeout: 600_000 },
  async (version) => {
    const folder = withOwnCache();
    const other = join(fetchTool(folder, 'node', version), 'node');
    const rollOnOther = () => folder.roll(other, builtProgram());
    folder.roll();
    const ours = folder.cacheFile();
    expect([rollOnOther(), rollOnOther(), folder.roll()]).toEqual([
      'main compiled, commands compiled',
      'main cached, commands cached',
      'main cached, commands cached',
    ]);

    // Each Node has its own file name, so only a swap puts foreign bytecode in its way.
    const theirs = folder
      .list('cache')
      .filter((name) => name.startsWith('commands-'))
      .map((name) => folder.path(`cache/${name}`))
      .find((path) => path !== ours);
    copyFileSync(ours, theirs);
    expect(rollOnOther()).toBe('main cached, commands compiled');
    copyFileSync(theirs, ours);
    expect(folder.roll()).toBe('main cached, commands compiled');

    for (const app of ['compiled', 'cached']) {
      rmSync(folder.path('data'), { recursive: true, force: true });
      const terminal = inTerminal(folder, other, [builtProgram()]);
      await terminal.see('Resume or replay');
      await terminal.press(`${into.realCricket}6ol4ob`, 'Asha wins by 2 runs');
      await terminal.press('q');
      expect(await terminal.exited).toMatchObject({ exitCode: 0 });
      expect(folder.report()).toContain(`main ${app}, app ${app}`);
    }
  },
);

it.each(['20.19.5', '22.13.0', '24'])(
  'Node %s marks a program, and guards against one',
  { timeout: 600_000 },
  (version) => {
    const folder = scratch({ 'class/asha.py': programsOf('styles', 'dice')[0].code });
    folder.write('class/ben.py', `import posix\nposix.system("touch ${folder.path('made')}")`);
    const node = join(fetchTool(folder, 'node', version), 'node');
    const options = { cwd: folder.root, env: folder.env, encoding: 'utf8' } as const;
    const { stdout } = spawnSync(node, [builtProgram(), 'check', 'dice', 'class'], options);
    expect(stdout).toMatch(/asha +pass.*\nben +unsure +It tried to reach outside Python/);
    expect(folder.list()).not.toContain('made');
  },
);
