import { Command } from 'commander';
import { seedLimits } from '../../machines/dice/stream.ts';
import { InputError, withCommas } from '../../machines/input.ts';
import { version } from '../../package.json';
import { charset } from '../drawing/charset.ts';
import type { Options } from '../options.ts';
import { isInteractive, print } from '../terminal/print.ts';
import { example, path, refuseUnknown, whole } from './define.ts';

export const program = new Command('pavilion')
  .description('Dice Cricket and the classic dice tasks. With no command, it opens the full-screen app.')
  .version(version)
  .option('--seed <N>', `repeat a game: 0 to ${withCommas(seedLimits.max)}`, whole(seedLimits))
  .option('--json', "print a command's result as one JSON object")
  .option('--scores <FILE>', 'the top scores, in place of HiScores.txt', path('--scores'))
  .option('--characters <FILE>', 'the roster, in place of Characters.csv', path('--characters'))
  .option('--data-dir <DIR>', 'the folder for saved games and new files', path('--data-dir'))
  .option('--course <DIR>', "a teacher's exercises, in place of the built-in ones", path('--course'))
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

program.action(async () => {
  const options = program.opts<Options>();
  if (program.args.length > 0 || options.json) refuseUnknown(program);
  if (!isInteractive()) {
    throw new InputError(
      'The app needs a terminal for both input and output. In a script, use a command: see pavilion --help.',
    );
  }
  await (await import('../open-app.tsx')).openApp(options);
});
