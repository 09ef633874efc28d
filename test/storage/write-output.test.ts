import { expect, it } from 'vitest';
import { writeOutput } from '../../source/storage/write-output.ts';
import { scratch } from '../support/scratch.ts';
import { refuseOnce } from './support/faults.ts';

it('an output file is written in parts, and waits if its rename is refused', async () => {
  const folder = scratch({ 'marks.csv': 'old' });
  const rename = refuseOnce('renameSync', 'EPERM');
  async function* parts() {
    yield 'one ';
    expect(folder.read('marks.csv')).toBe('old');
    yield 'two';
  }
  await writeOutput(folder.path('marks.csv'), parts());
  expect(rename).toHaveBeenCalledTimes(2);
  expect([folder.read('marks.csv'), folder.list()]).toEqual(['one two', ['marks.csv']]);
});
