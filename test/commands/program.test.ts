import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { version } from '../../package.json';
import { declareCommands } from '../../source/commands/declare.ts';
import { program } from '../../source/commands/program.ts';
import { plantedOf, writeClass } from '../corpus/corpus.mjs';
import { pavilionPath } from '../support/pty.mjs';
import { scratch } from '../support/scratch.ts';
import { isSoak, sampled } from '../support/soak.ts';
import { jsonOf, textOf, words } from './support/calls.ts';

if (program.commands.length === 0) declareCommands(program);
const everyCommand = program.commands.flatMap((command) => [
  command.name(),
  ...command.commands.map((each) => `${command.name()} ${each.name()}`),
]);

// These examples start Python, solve a road or play a million games.
const isSlow = (name: string) => /check|gauntlet|simulate/.test(name);

it.each(sampled(['', ...everyCommand.filter((name) => isSoak || !isSlow(name))]))(
  'pavilion %s --help has an example that works, and is plain with --ascii',
  (name) => {
    const folder = scratch();
    if (name === 'replay') jsonOf('characters A B --save', folder);
    if (name === 'check') writeClass(folder.path('9B'), plantedOf('characters').slice(0, 1));
    const help = textOf(`${name} --help`, folder);
    // The last, since those before it open the app.
    const [, example] = /\nExample:\n(?:.*\n)* {2}pavilion (.+)\n$/.exec(help);
    expect(example.startsWith(name)).toBe(true);
    // The Workshop needs a terminal, so test/e2e runs its example.
    const output = name === 'learn' ? '' : textOf(`${example} --ascii`, folder);
    expect(help + output).toMatch(/^[ -~\n]+$/);
  },
);

it('--ascii spells out our own signs, and leaves a name in its script', () => {
  expect(textOf('characters Zoë Ben --rolls 11,4,1,1,1,1,1,1 --ascii')).toMatch(
    /Zoë, strength: .*\s+11 \/ 4 = 2.75, down to 2/,
  );
});

it('--version gives the version of the package', () => {
  expect(textOf('--version')).toBe(`${version}\n`);
});

it.each(['cricket', 'simulate encounter Asha 1/1 --games 9'])(
  'options mean the same before and after %s',
  (line) => {
    const folder = scratch({ 'a.txt': 'Top,999', 'b.csv': 'Asha,22,14' });
    const options =
      '--seed 7 --scores a.txt --characters b.csv --data-dir c --ascii --no-color --no-animation --screen-reader';
    const before = textOf(`${options} ${line}`, folder);
    expect(before).toMatch(/seed 7.*Top +999|Asha 22\/14.*seed 7/s);
    expect(textOf(`${line} ${options}`, folder)).toBe(before);
  },
);

describe('a million throws', () => {
  const million = words('roll 6 --times 1000000 --seed 42');

  it('all reach a pipe', () => {
    expect(scratch().json(...million).scores).toHaveLength(1_000_000);
  });

  it('end quietly when the reader has had enough', () => {
    const { root, env } = scratch();
    const script = ['-c', '{ "$@"; echo "exit $?" >&2; } | head -1', 'sh', process.execPath, pavilionPath];
    expect(spawnSync('sh', [...script, ...million], { cwd: root, env, encoding: 'utf8' })).toMatchObject({
      stdout: '6 sided dice thrown, score 4\n',
      stderr: 'exit 0\n',
    });
  });
});
