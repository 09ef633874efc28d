import { expect, it } from 'vitest';
import { scratch } from '../support/scratch.ts';
import { writeClass } from './corpus.mjs';
import { mutantsOf } from './mutants/mutants.ts';

const seed = Number(process.env.PAVILION_MUTATION_SEED ?? 1);

it.each([
  ['dice', 50],
  ['characters', 60],
  ['encounter', 160],
])(
  'one-token changes to %s get no false verdict, and at most 1 in 20 is unsure',
  { timeout: 900_000 },
  async (task, count) => {
    const { originals, mutants } = await mutantsOf(task, seed, count);
    expect(originals.filter(({ truth }) => truth !== 'pass')).toEqual([]);
    expect(mutants.filter(({ truth }) => truth === 'fail').length).toBeGreaterThan(count / 2);

    const programs = [...originals, ...mutants];
    const folder = scratch();
    writeClass(folder.path('class'), programs);
    const { results } = JSON.parse(folder.run('check', task, 'class', '--json').stdout);
    const missed = programs.flatMap(({ name, changed, truth }) => {
      const { verdict, summary } = results.find(({ program }) => program.endsWith(`/${name}.py`));
      return verdict === truth
        ? []
        : { verdict, story: `${name} should ${truth}, with "${changed}": ${summary}` };
    });
    const stories = missed.map(({ verdict, story }) => `${verdict}: ${story}`).join('\n');
    expect(missed.filter(({ verdict }) => verdict !== 'unsure').length, stories).toBe(0);
    expect(missed.length, stories).toBeLessThanOrEqual(mutants.length / 20);
  },
);
