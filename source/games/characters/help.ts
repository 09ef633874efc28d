import { aboutRealDice } from '../../screens/game/legend.ts';

export const charactersHelp = [
  'Strength and skill are each 10 + d12 ÷ d4, rounded down, so each lies between 10 and 22. Two characters are made at a time and stored in the roster.',
  aboutRealDice,
];

export const rosterHelp = [
  'These are the stored characters. One whose strength is 0 is dead, and cannot fight again.',
];
