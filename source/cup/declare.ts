import type { Command } from 'commander';
import { define } from '../commands/define.ts';

export function declareCup(program: Command): void {
  define(
    program,
    ['cup [NAME...]', 'play out a cup for 3 to 32 players', 'cup Asha Ben Cara --league --seed 7'],
    async () => (await import('./run.ts')).runCup,
  )
    .option('--league', 'up to 8 players all meet once, and the top two play a final')
    .option('--knockout', 'the winner of each fixture goes through')
    .option('--bowling', 'play matches with bowling, of 2 overs and 3 wickets, in place of Dice Cricket')
    .option(
      '--head-start <NAME:N>',
      'with --bowling, runs that a player starts with; repeat it for others',
      (text, earlier: readonly string[] = []) => [...earlier, text],
    );
}
