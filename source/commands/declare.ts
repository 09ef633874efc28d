import type { Command } from 'commander';
import { declareClassroom } from '../classroom/commands/declare.ts';
import { declareCup } from '../cup/declare.ts';
import { allCommands } from '../games/commands.ts';
import { define, example, paths, refuseUnknown } from './define.ts';

export function declareCommands(program: Command): void {
  const odds = program
    .createCommand('odds')
    .description('work out exact odds')
    .addHelpText('after', example('odds cricket'));
  const simulate = program
    .createCommand('simulate')
    .description('play many games, beside the exact odds')
    .addHelpText('after', example('simulate cricket --games 1000000'));
  const groups = [odds, simulate].map((group) => group.copyInheritedSettings(program));

  for (const game of allCommands) game.declare({ program, odds, simulate });
  declareCup(program);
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
    .option('--out <FILE.csv>', 'write the tables as a spreadsheet', paths('--out'));

  define(
    program,
    ['replay [FILE]', 'show a saved game, by default the latest', 'replay --json'],
    async () => (await import('./replay.ts')).replay,
  );

  declareClassroom(program);

  // This must come last, or every command added above would inherit these settings.
  program.helpCommand(true).allowExcessArguments();
}
