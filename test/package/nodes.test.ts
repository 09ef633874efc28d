import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { plantedOf } from '../corpus/corpus.mjs';
import { inTerminal, into } from '../e2e/app.ts';
import { builtProgram } from '../support/program.mjs';
import { scratch } from '../support/scratch.ts';
import { fetchTool } from './support/tools.ts';

const nodes = ['20.19.5', '22.13.0', '24', '26'];

it.each(nodes)(
  'Node %s plays twice, with a compile cache if it has one, and none if that is turned off',
  { timeout: 600_000 },
  async (version) => {
    const folder = scratch();
    const node = join(fetchTool(scratch(), 'node', version), 'node');
    async function play(cache: string) {
      rmSync(folder.path('data'), { recursive: true, force: true });
      const terminal = inTerminal(folder, node, [builtProgram()], { env: { PAVILION_CACHE_DIR: cache } });
      await terminal.see('Resume or replay');
      await terminal.press(`${into.realCricket}6ol4ob`, 'Asha wins by 2 runs');
      await terminal.press('q');
      expect(await terminal.exited).toMatchObject({ exitCode: 0 });
      expect(terminal.output).not.toContain('Warning');
    }
    await play('off');
    expect(folder.list()).toEqual(['data']);

    await play(folder.path('cache'));
    const cached = folder.list('cache').flatMap((name) => folder.list(`cache/${name}`));
    expect(cached.length > 0).toBe(!version.startsWith('20'));
    await play(folder.path('cache'));
  },
);

it.each(nodes)('Node %s marks a program, and guards against one', { timeout: 600_000 }, (version) => {
  const folder = scratch({ 'class/asha.py': plantedOf('dice')[0].code });
  folder.write('class/ben.py', `import posix\nposix.system("touch ${folder.path('made')}")`);
  const node = join(fetchTool(folder, 'node', version), 'node');
  const options = { cwd: folder.root, env: folder.env, encoding: 'utf8' } as const;
  const { stdout } = spawnSync(node, [builtProgram(), 'check', 'dice', 'class'], options);
  expect(stdout).toMatch(/asha +pass.*\nben +unsure +It tried to reach outside Python/);
  expect(folder.list()).not.toContain('made');
});
