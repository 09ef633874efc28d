import { expect, it } from 'vitest';
import { scratch } from '../support/scratch.ts';
import { programsOf, writeClass } from './corpus.mjs';
import { scoreLines, withOneLineChanged } from './lines.mjs';

it('half of the faults in blind-5 get a line, and nine in ten of those are the changed line', {
  timeout: 900_000,
}, () => {
  const marked = ['dice', 'characters', 'encounter'].flatMap((task) => {
    const programs = withOneLineChanged(programsOf('blind-5', task));
    const folder = scratch();
    writeClass(folder.path('class'), programs);
    const { results } = JSON.parse(folder.run('check', task, 'class', '--json').stdout);
    return programs.map((each) => ({ ...each, result: results.find(({ pupil }) => pupil === each.name) }));
  });
  const { withLine, right, story } = scoreLines(
    marked,
    (name) => marked.find((each) => each.name === name).result,
  );
  expect(withLine, story).toBeGreaterThanOrEqual(1 / 2);
  expect(right, story).toBeGreaterThanOrEqual(9 / 10);
});
