import { join } from 'node:path';
import { programsOf, writeClass } from '../corpus/corpus.mjs';
import { pavilion, scratch, sideBySide, start } from './tools.mjs';

async function timeToMark(task, path, programs) {
  const program = start(pavilion('check', task, path, '--out', join(scratch, 'report.html')));
  const { ms } = await program.until(`, ${programs} program`);
  await program.exited;
  return ms;
}

/** The times to mark a class of 30 and its first pupil alone. The class has each style, right and with two faults. */
export function markingTimes(task) {
  const programs = programsOf('styles', task);
  const correct = programs.filter(({ fault }) => !fault);
  const pupils = correct.flatMap((each, nth) => {
    const faulty = programs.filter(({ style, fault }) => fault && style === each.style);
    return [each, faulty[nth % faulty.length], faulty[(nth + 5) % faulty.length]];
  });
  const folder = join(scratch, task);
  writeClass(folder, pupils.slice(0, 30));
  return sideBySide(
    3,
    () => timeToMark(task, folder, 30),
    () => timeToMark(task, join(folder, `${pupils[0].name}.py`), 1),
  );
}
