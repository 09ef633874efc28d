import { aboutRealDice } from '../../screens/game/legend.ts';

export const cricketHelp = [
  'Two players bat in turn. The Bowl Die shows 0, 1, 2, 4 or 6 runs, or OUT. OUT calls for the Appeal Die: NOT OUT lets the batter go on, while CAUGHT, LBW or BOWLED ends the innings.',
  'Player two bats until out, even after passing player one. More runs wins, and equal runs is a draw.',
  `${aboutRealDice} An ordinary die will do: the legend shows which pips stand for which face, and you may type either.`,
];

export const topScoresHelp = [
  'The table has four slots. After each game the winner is offered to it, then the loser; after a draw, player one first. A score must be strictly higher than the lowest slot to replace it.',
  'Resetting empties the table, and keeps a backup beside the file.',
];
