import { Command } from 'commander';
import { seedLimits } from '../../machines/dice/stream.ts';
import { InputError, withCommas } from '../../machines/input.ts';
import { version } from '../../package.json';
import { charset } from '../drawing/charset.ts';
import { allCommands } from '../games/commands.ts';
import type { Options } from '../options.ts';
import { isInteractive, print } from '../terminal/print.ts';
import { define, example, path, refuseUnknown, whole } from './define.ts';

export const program = new Command('pavilion')
  .description('Dice Cricket and the classic dice tasks. With no command, it opens the full-screen app.')
  .version(version)
  .option('--seed <N>', `repeat a game: 0 to ${withCommas(seedLimits.max)}`, whole(seedLimits))
  .option('--json', "print a command's result as one JSON object")
  .option('--scores <FILE>', 'the top scores, in place of HiScores.txt', path('--scores'))
  .option('--characters <FILE>', 'the roster, in place of Characters.csv', path('--characters'))
  .option('--data-dir <DIR>', 'the folder for saved games and new files', path('--data-dir'))
  .option('--ascii', 'draw with plain ASCII')
  .option('--no-color', 'draw without colour, as NO_COLOR does')
  .option('--no-animation', 'show each roll at once')
  .option('--screen-reader', 'play as plain lines that are never redrawn')
  .addHelpText('after', example('', '--seed 48213', 'cricket Asha Ben --seed 7'))
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ writeOut: print, writeErr: () => {} })
  .exitOverride()
  .hook('preAction', () => {
    charset.ascii = program.opts<Options>().ascii === true;
  });

const odds = new Command('odds')
  .description('work out exact odds')
  .addHelpText('after', example('odds cricket'));
const simulate = new Command('simulate')
  .description('play many games, beside the exact odds')
  .addHelpText('after', example('simulate cricket --games 1000000'));
const groups = [odds, simulate].map((group) => group.copyInheritedSettings(program));

for (const game of allCommands) game.declare({ program, odds, simulate });
for (const group of groups)
  program.addCommand(group.allowExcessArguments().action(() => refuseUnknown(group)));

define(
  program,
  ['scores', 'show the top scores', 'scores --json'],
  async () => (await import('./scores.ts')).scores,
);

define(
  program,
  ['records [DIR...]', 'show league tables, from one or more data folders', 'records --out league.csv'],
  async () => (await import('./records.ts')).records,
)
  .option('--dice <KIND>', 'count only the games with virtual or with real dice', 'all')
  .option('--out <FILE.csv>', 'write the tables as a spreadsheet', path('--out'));

define(
  program,
  ['replay [FILE]', 'show a saved game, by default the latest', 'replay --json'],
  async () => (await import('./replay.ts')).replay,
);

define(
  program,
  [
    'worksheet <TASK>',
    'a different sheet for each pupil: characters, encounter or cricket',
    'worksheet encounter --pupils 30 --out sheets.html',
  ],
  async () => (await import('./worksheet.ts')).worksheet,
)
  .option('--pupils <N>', 'how many sheets: 1 to 500 (default: 1)')
  .option('--names <FILE>', 'a sheet for each name in a class list', path('--names'))
  .option('--out <FILE>', 'write an .html page to print, in place of the text', path('--out'));

define(
  program,
  [
    'check <TASK> <PATH...>',
    "mark pupils' Python programs: dice, characters or encounter",
    'check characters 9B --out report.html',
  ],
  async () => (await import('./check.ts')).check,
).option('--out <FILE>', 'write the cases and transcripts to an .html or a .csv file', path('--out'));

program
  .helpCommand(true)
  .allowExcessArguments()
  .action(async () => {
    const options = program.opts<Options>();
    if (program.args.length > 0 || options.json) refuseUnknown(program);
    if (!isInteractive()) {
      throw new InputError(
        'The app needs a terminal for both input and output. In a script, use a command: see pavilion --help.',
      );
    }
    await (await import('../open-app.tsx')).openApp(options);
  });
