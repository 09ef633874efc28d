import { aboutRealDice } from '../../screens/game/legend.ts';

export const encounterHelp = [
  'Each modifier is the difference in that attribute ÷ 5, rounded down. Both throw a d6: the higher adds the modifiers and the lower subtracts them. A tie changes nothing.',
  'Skill stops at 0, and a strength of 0 is death. Once the strengths differ by less than 5 nobody can die, which is a stalemate.',
  "In sudden death the strength modifier is at least the round's number, so someone always falls.",
  aboutRealDice,
];
