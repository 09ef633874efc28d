import { CommanderError } from 'commander';
import { InputError } from '../machines/input.ts';
import { opensApp, program } from './commands/program.ts';
import { reportFault } from './fault.ts';
import { FileError, printable } from './storage/file-error.ts';
import { complain } from './terminal/print.ts';
import { surviveFileSizeLimit } from './terminal/signals.ts';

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
  else reportFault(error);
  return 1;
}

/** The command and options of this run. The launcher adds to its cache when it meets a new one. */
export const featuresUsed: string[] = [];

program.hook('preAction', (_, command) => {
  const name = `${command.parent?.name() ?? ''} ${command.name()}`.trim();
  const options = Object.keys(command.optsWithGlobals());
  const given = options.filter((option) => command.getOptionValueSourceWithGlobals(option) === 'cli');
  featuresUsed.push(name, ...given.map((option) => `${name} --${option}`));

  // The app has handlers of its own, which also look after the terminal.
  if (command === program) return;
  surviveFileSizeLimit();
  process.on('uncaughtException', (error) => process.exit(explain(error)));
});

async function run(): Promise<void> {
  if (!opensApp(process.argv.slice(2))) (await import('./commands/declare.ts')).declareCommands(program);
  await program.parseAsync();
}

run().catch((error: unknown) => {
  process.exitCode = explain(error);
});
