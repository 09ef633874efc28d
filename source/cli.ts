import { CommanderError } from 'commander';
import { Refusal } from '../machines/input.ts';
import { program } from './commands/program.ts';
import { FileError, printable } from './storage/file-error.ts';
import { complain } from './terminal/print.ts';

/** Says what went wrong, and gives the exit code. */
function explain(error: unknown): number {
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return 0;
    const cause = printable(error.message.replace(/^error: /, '').replace('\n(Did', ' (Did'));
    complain(cause, 'Add --help to see how it is called.');
    return 2;
  }
  if (error instanceof Refusal) {
    complain(printable(error.message));
    return 2;
  }
  if (!(error instanceof FileError)) throw error;
  complain(error.message, printable(`Check ${error.path}. ${error.afterwards}`));
  return 1;
}

program.parseAsync().catch((error: unknown) => {
  process.exitCode = explain(error);
});
