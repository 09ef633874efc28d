import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { pavilionPath } from '../support/pty.mjs';
import { type Scratch, scratch, shippedScores } from '../support/scratch.ts';

const pages = [
  'README.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const read = (page: string) => readFileSync(page, 'utf8');

function inShell({ root, env }: Scratch, command: string): string {
  const script = `pavilion() { "${process.execPath}" "${pavilionPath}" "$@"; }; { ${command}; } 2>&1`;
  return spawnSync('sh', ['-c', script], { cwd: root, env, encoding: 'utf8' }).stdout.trimEnd();
}

function examplesIn(page: string) {
  const blocks = Array.from(read(page).matchAll(/```console\n([^`]*)```/g), ([, block = '']) => block);
  return blocks
    .flatMap((block) => block.split(/^\$ /m).slice(1))
    .map((example) => {
      const [command = '', ...output] = example.trimEnd().split('\n');
      return { command, output: output.join('\n') };
    });
}

describe('the example commands', () => {
  it.each(['README.md', 'docs/commands.md', 'docs/classroom.md', 'docs/files.md', 'docs/records.md'])(
    'of %s print what it says',
    (page) => {
      const folder = scratch({ 'HiScores.txt': shippedScores });
      const examples = examplesIn(page);
      expect(examples.length).toBeGreaterThan(0);
      expect(examples.map(({ command }) => ({ command, output: inShell(folder, command) }))).toEqual(
        examples,
      );
    },
  );
});

it('every link in the docs leads to a file', () => {
  const links = pages.flatMap((page) =>
    Array.from(read(page).matchAll(/\]\(([^)#:]+)[)#]/g), ([, link = '']) => join(dirname(page), link)),
  );
  expect(links.length).toBeGreaterThan(pages.length);
  expect(links.filter((link) => !existsSync(link))).toEqual([]);
});
