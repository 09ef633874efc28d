import { aboutRealDice } from '../../screens/game/legend.ts';

export const matchHelp = [
  'Each side bats until its overs or its wickets run out. The second side also stops as soon as it is ahead.',
  'Pick a shot before each ball: d is Block, f is Bat and g is Slog. Block is 0 0 0 1 1 2, Bat is 0 1 2 4 6 OUT, and Slog is 4 4 6 6 OUT OUT. Three appeals in four take a wicket.',
  'The chances assume perfect play from here on. The coach shows the chance that each shot leaves, with a tie as half a win.',
  "The result shows what each side's innings did to that chance: Luck is the dice's part, and Choices is what its shots gave away.",
  `${aboutRealDice} The computer always rolls virtual dice.`,
];
