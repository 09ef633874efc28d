import { expect, it } from 'vitest';
import { scratch } from '../support/scratch.ts';

/** The program starts in the scratch folder, which has a stray table. The home folder has a table too. */
function scoresWith(env: (root: string) => Record<string, string>) {
  const folder = scratch({ 'HiScores.txt': 'Stray,99\n', 'stick/file': '' });
  const home = scratch({ 'HiScores.txt': 'Own,50\n' }).root;
  Object.assign(folder.env, { HOME: home }, env(folder.root));
  return { home, ...folder.run('scores') };
}

it.each([
  ['its own folder', (root) => ({ PAVILION_PORTABLE: `${root}/` })],
  ['the Windows folder', (root) => ({ PAVILION_PORTABLE: `${root}/stick`, SystemRoot: root })],
])('the portable program leaves %s for the home folder, and says so', (_, env) => {
  const { home, stdout, stderr } = scoresWith(env);
  expect(stdout).toMatch(/Own +50/);
  expect(stderr).toBe(`pavilion: working in your home folder, ${home}\n`);
});

it.each([
  ['the portable program keeps any other current folder', (root) => ({ PAVILION_PORTABLE: `${root}/stick` })],
  ['an installed program never moves', (root) => ({ SystemRoot: root })],
])('%s', (_, env) => {
  expect(scoresWith(env)).toMatchObject({ stdout: expect.stringMatching(/Stray +99/), stderr: '' });
});

it('with no home folder to go to, the portable program stops', () => {
  expect(scoresWith((root) => ({ PAVILION_PORTABLE: root, HOME: `${root}/gone` }))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('Start the program from a folder of your own.'),
  });
});
