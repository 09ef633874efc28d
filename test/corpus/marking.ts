import { scratch } from '../support/scratch.ts';

export const each = (programs, make) =>
  Object.fromEntries(Object.entries(programs).map(([name, code]) => [name, make(code)]));

/** Marks the programs as one class, and gives each one's verdict and summary under its name. */
export function markAll(task: string, programs) {
  const files = Object.entries(programs).map(([name, code]) => [`${name}.py`, code]);
  const folder = scratch(Object.fromEntries(files));
  const { results } = JSON.parse(folder.run('check', task, ...files.map(([name]) => name), '--json').stdout);
  return Object.fromEntries(
    results.map(({ program, verdict, summary }) => [program.replace('.py', ''), `${verdict}: ${summary}`]),
  );
}
