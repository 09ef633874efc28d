import { writeSync } from 'node:fs';
import { errorCodeOf } from '../storage/file-error.ts';

function failed(error: unknown): void {
  // A closed pipe is not a failure: a reader such as `head` closes it once it has read enough.
  if (errorCodeOf(error) === 'EPIPE') return;
  complain(`The output cannot be written (${errorCodeOf(error)}).`);
  process.exitCode = 1;
}

/**
 * `process.stdout` does not notice when a file takes only part of the text, as on a full disk. So it is used only
 * for a Windows console, which needs the text translated, and for a pipe that cannot take it all at once.
 */
export function print(text: string): void {
  let rest = Buffer.from(text);
  try {
    while (process.platform !== 'win32' && rest.length > 0) rest = rest.subarray(writeSync(1, rest));
  } catch (error) {
    if (errorCodeOf(error) !== 'EAGAIN') {
      failed(error);
      return;
    }
  }
  if (rest.length > 0) process.stdout.on('error', failed).write(rest);
}

export function complain(...lines: readonly string[]): void {
  process.stderr.write(`pavilion: ${lines.join('\n')}\n`);
}

/** Overwrites the progress line, if stderr is a terminal. An empty string clears it. */
export function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${line}\x1b[K`);
}

export const isInteractive = () => Boolean(process.stdin.isTTY && process.stdout.isTTY);
