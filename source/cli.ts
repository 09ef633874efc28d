import { CommanderError } from 'commander';
import { InputError } from '../machines/input.ts';
import { program } from './commands/program.ts';
import { FileError, printable } from './storage/file-error.ts';
import { complain } from './terminal/print.ts';

/** Says what went wrong, and gives the exit code. */
function explain(error: unknown): number {
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return 0;
    const message = error.code === 'commander.help' ? 'there is no such command' : error.message;
    complain(
      printable(message.replace(/^error: /, '').replace('\n(Did', ' (Did')),
      'Add --help to see how it is called.',
    );
    return 2;
  }
  if (error instanceof InputError) {
    complain(printable(error.message));
    return 2;
  }
  if (error instanceof FileError)
    complain(error.message, printable(`Check ${error.path}. ${error.afterwards}`));
  else complain(printable(`stopped by an unexpected fault: ${error}`));
  return 1;
}

program.parseAsync().catch((error: unknown) => {
  process.exitCode = explain(error);
});
