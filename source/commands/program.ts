import { Command, Option } from 'commander';
import { seedLimits } from '../../machines/dice/stream.ts';
import { InputError, type Limits, parseWhole, withCommas } from '../../machines/input.ts';
import { defaultFormat, oversLimits, wicketsLimits } from '../../machines/match/rules.ts';
import { version } from '../../package.json';
import { charset } from '../drawing/charset.ts';
import type { Options } from '../options.ts';
import { isInteractive, print } from '../terminal/print.ts';
import { define, example, refuseUnknown } from './define.ts';

const whole = (limits: Limits) => (text: string) => parseWhole(text, limits);
const timesLimits: Limits = { what: '--times', min: 1, max: 1_000_000 };
const gamesLimits: Limits = { what: '--games', min: 1, max: 100_000_000 };

const path = (what: string) => (text: string) => {
  if (text === '') throw new InputError(`${what} is empty. Give it a path, or leave it out.`);
  return text;
};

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

const rolls = (sample: string) =>
  new Option('--rolls <LIST>', `real dice: the faces as rolled, such as ${sample}`);
const suddenDeath = () =>
  new Option('--sudden-death', "the strength modifier is at least the round's number");
const games = () =>
  new Option('--games <N>', 'how many to play').argParser(whole(gamesLimits)).default(100_000);
const withFormat = (command: Command) =>
  command
    .option('--overs <N>', 'overs a side: 1 to 20', whole(oversLimits), defaultFormat.overs)
    .option('--wickets <N>', 'wickets a side: 1 to 10', whole(wicketsLimits), defaultFormat.wickets);

define(
  program,
  ['roll <SIDES>', 'throw a 4, 6 or 12 sided die', 'roll 6 --times 3'],
  async () => (await import('./roll.ts')).roll,
)
  .option('--times <N>', `how often: up to ${withCommas(timesLimits.max)}`, whole(timesLimits))
  .addOption(rolls('3,6,1'));

define(
  program,
  [
    'cricket [NAME] [NAME]',
    'play a game of Dice Cricket',
    'cricket Asha Ben --rolls 4,6,out,lbw,2,out,bowled',
  ],
  async () => (await import('./cricket.ts')).cricket,
)
  .addOption(rolls('4,out,not-out'))
  .option('--save', 'enter the game in the top scores, and keep it for replay');

define(
  program,
  ['scores', 'show the top scores', 'scores --json'],
  async () => (await import('./scores.ts')).scores,
);

define(
  program,
  [
    'characters [NAME] [NAME]',
    'roll two characters, or list the roster',
    'characters Asha Ben --seed 7 --save',
  ],
  async () => (await import('./characters.ts')).characters,
)
  .addOption(rolls('11,4,7,2'))
  .option('--save', 'add both to the roster');

define(
  program,
  [
    'encounter <A> <B>',
    'fight: each is Asha:22/14, 22/14 or a stored name',
    'encounter Asha:22/14 Ben:10/11 --rolls 6,2',
  ],
  async () => (await import('./encounter.ts')).encounter,
)
  .option('--rounds <N|all>', 'how many rounds; all stops at a death or a stalemate (default: 1)')
  .addOption(suddenDeath())
  .addOption(rolls('6,2'))
  .option('--save', 'update both stored characters, and keep the encounter for replay');

withFormat(
  define(
    program,
    ['match [NAME] [NAME]', 'play a limited-overs match', 'match Asha Ben --overs 2 --play steady,perfect'],
    async () => (await import('./match.ts')).match,
  ),
)
  .option(
    '--play <HOW,HOW>',
    'how each side picks its shots, steady or perfect; --rolls names its own',
    'perfect,perfect',
  )
  .addOption(rolls('4,slog:6,block:1'))
  .option('--save', 'keep the match for replay');

const odds = program
  .command('odds')
  .description('work out exact odds')
  .addHelpText('after', example('odds cricket'));
const loadOdds = () => import('./odds.ts');
define(
  odds,
  ['cricket', 'the runs of an innings, and the chance of a draw', 'odds cricket'],
  async () => (await loadOdds()).oddsOfCricket,
);
define(
  odds,
  ['attributes', 'each value of strength or skill', 'odds attributes'],
  async () => (await loadOdds()).oddsOfAttributes,
);
define(
  odds,
  ['encounter <A> <B>', 'each way that an encounter can end', 'odds encounter 22/14 10/11'],
  async () => (await loadOdds()).oddsOfEncounter,
).addOption(suddenDeath());
withFormat(
  define(
    odds,
    ['match', "the first side's chance, both playing perfectly", 'odds match --overs 20 --wickets 10'],
    async () => (await loadOdds()).oddsOfMatch,
  ),
);

const simulate = program
  .command('simulate')
  .description('play many games, beside the exact odds')
  .addHelpText('after', example('simulate cricket --games 1000000'));
const loadSimulate = () => import('./simulate.ts');
define(
  simulate,
  ['cricket', 'games of Dice Cricket', 'simulate cricket --seed 1'],
  async () => (await loadSimulate()).simulateCricketGames,
).addOption(games());
define(
  simulate,
  ['encounter <A> <B>', 'encounters, each to its end', 'simulate encounter 22/14 10/11'],
  async () => (await loadSimulate()).simulateEncounterGames,
)
  .addOption(games())
  .addOption(suddenDeath());

define(
  program,
  ['replay [FILE]', 'show a saved game, by default the latest', 'replay --json'],
  async () => (await import('./replay.ts')).replay,
);

for (const group of [odds, simulate]) group.allowExcessArguments().action(() => refuseUnknown(group));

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
