import { CommanderError } from 'commander';
import { InputError } from '../machines/input.ts';
import { declareCommands } from './commands/declare.ts';
import { program } from './commands/program.ts';
import { reportFault } from './fault.ts';
import { PythonError } from './python-error.ts';
import { FileError, printable } from './storage/file-error.ts';
import { leavePortableFolder } from './storage/portable-folder.ts';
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
  else if (error instanceof PythonError) complain(printable(error.message));
  else reportFault(error);
  return 1;
}

// DEV=true may be set for some other program, and Ink would then look for React's developer tools.
delete process.env.DEV;

// A write past `ulimit -f` fails with an error that we report, and also raises SIGXFSZ. Node ignores that signal,
// but libraries that tidy up on exit raise it again, fatally, unless it has another listener.
if (process.platform !== 'win32') process.on('SIGXFSZ', () => {});

const exitOnFault = (error: unknown) => process.exit(explain(error));
process.on('uncaughtException', exitOnFault);

program.hook('preAction', (_, command) => {
  const home = leavePortableFolder();
  // A path among the arguments now starts from another folder, which must not come as a surprise.
  if (home && process.argv.length > 2) complain(printable(`working in your home folder, ${home}`));
  // The app has handlers of its own, which also look after the terminal.
  if (command === program || command.name() === 'learn') process.off('uncaughtException', exitOnFault);
});

declareCommands(program);
program.parseAsync().catch((error: unknown) => {
  process.exitCode = explain(error);
});
