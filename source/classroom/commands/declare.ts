import type { Command } from 'commander';
import { define, example, path, paths } from '../../commands/define.ts';
import type { Options } from '../../options.ts';

export function declareClassroom(program: Command): void {
  program
    .command('learn [DIR]')
    .description('open the Workshop, and learn to write these programs in Python')
    .addHelpText(
      'after',
      `\nYour files go in DIR, or else in dice-workshop in your home folder.\n${example('learn')}`,
    )
    .action(async (folder?: string) => (await import('./learn.ts')).learn(folder, program.opts<Options>()));

  const worksheet = define(
    program,
    [
      'worksheet <TASK>',
      'a different sheet for each pupil, at a task such as encounter',
      'worksheet encounter --pupils 30 --out sheets.html',
    ],
    async () => (await import('./worksheet.ts')).worksheet,
  )
    .option('--pupils <N>', 'how many sheets: 1 to 500 (default: 1)')
    .option('--names <FILE>', 'a sheet for each name in a class list', path('--names'))
    .option('--out <FILE>', 'write an .html page to print, in place of the text', paths('--out'));

  const check = define(
    program,
    [
      'check <TASK> <PATH...>',
      "mark pupils' Python programs, at a task such as dice, or at a whole course",
      'check characters 9B --out report.html',
    ],
    async () => (await import('./check.ts')).check,
  )
    .option('--names <FILE>', 'match the work to a class list, and say whose is missing', path('--names'))
    .option('--one-pupil', "take each path as one pupil's work, whatever is in it")
    .option('--out <FILE>', 'write an .html report or a .csv markbook; may be repeated', paths('--out'))
    .option('--feedback <DIR>', 'write a page for each pupil into this folder', path('--feedback'));

  define(
    program,
    [
      'exercises',
      "list the Workshop's exercises, write them out for a class, or make and test your own",
      'exercises --out handout',
    ],
    async () => (await import('./exercises.ts')).exercises,
  )
    .option('--out <DIR>', "write each one's starter, data and printable brief to DIR/NAME/", path('--out'))
    .option('--answers', "with --out, write the model answer in the starter's place")
    .option('--new <NAME>', 'with --course, write a working exercise to edit', path('--new'))
    .option('--verify', 'run each answer and starter, and say what will be checked');

  // The help lists the tasks. They are loaded only for these two commands, so that the others start quickly.
  program.hook('preSubcommand', async (_, command) => {
    if (command !== worksheet && command !== check) return;
    const { listNames, markedTasks, worksheetTasks } = await import(
      '../../../machines/classroom/tasks/index.ts'
    );
    const names =
      command === check
        ? `${listNames(markedTasks)}, all, course, or a name from "pavilion exercises"`
        : listNames(worksheetTasks);
    command.description(`${command.description()}\n\nTasks: ${names}`);
  });
}
