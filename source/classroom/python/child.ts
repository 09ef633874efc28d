import { writeSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { markBestOf } from '../../../machines/classroom/marking/mark.ts';
import { at } from '../../../machines/lists.ts';
import type { Job, Reply, Submission } from './protocol.ts';
import { openSandbox, Starved } from './sandbox.ts';

// The process in which pupils' programs run. It is built as dist/marker.mjs, and child-process.ts starts it.

/** If the parent has gone, this throws, and so the child ends too. */
function send(reply: Reply): void {
  let rest = Buffer.from(`${JSON.stringify(reply)}\n`);
  while (rest.length > 0) rest = rest.subarray(writeSync(1, rest));
}

// Ctrl+C reaches this process too. The parent ends it, and so knows that no pupil is to blame.
process.on('SIGINT', () => {});

const { task, submissions }: Job = JSON.parse(await text(process.stdin));
const sandbox = await openSandbox(at(process.argv, 2));

function mark({ mains, files }: Submission, patience = 1) {
  try {
    return markBestOf(task, mains, (main) => sandbox.open({ main, files }, patience));
  } catch (error) {
    if (error instanceof Starved) return mark({ mains, files }, 2 * patience);
    throw error;
  }
}

send({ type: 'ready' });
for (const submission of submissions) {
  const marked = mark(submission);
  sandbox.clean();
  send({ type: 'marked', ...marked });
}
// Python's memory has been put back under Pyodide's feet, so none of its clean-up may run.
process.exit();
