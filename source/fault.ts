import { inspect } from 'node:util';
import { printable } from './storage/file-error.ts';
import { complain } from './terminal/print.ts';

/** Reports an error that nobody foresaw: in two lines, or with its stack if that was asked for. */
export function reportFault(error: unknown): void {
  const detail = process.env.PAVILION_DEBUG
    ? inspect(error).split('\n')
    : ['Run it again with PAVILION_DEBUG=1 set to see the stack trace.'];
  complain(...[`stopped by an unexpected fault: ${error}`, ...detail].map(printable));
}
