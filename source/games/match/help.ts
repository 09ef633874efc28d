import { aboutRealDice } from '../../screens/game/legend.ts';

export const matchHelp = [
  'Each side bats until its overs or its wickets run out. The second side also stops as soon as it is ahead.',
  'Pick a shot before each ball. Block is 0 0 0 1 1 2, Bat is 0 1 2 4 6 OUT, and Slog is 4 4 6 6 OUT OUT. Three appeals in four take a wicket.',
  "A side's chance counts a tie as half a win, and assumes perfect play from here on. The coach shows the chance that each shot leaves.",
  `${aboutRealDice} The computer always rolls virtual dice.`,
];
