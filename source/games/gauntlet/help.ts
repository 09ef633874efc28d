export const gauntletHelp = [
  'One hero, five gates. Keep one of three recruits, and at each gate fight one of two foes. A death ends the run.',
  'Each round, the lower die loses the stake in strength, and the higher gains it. The stake is the difference in strength ÷ 5, and at least the number of the round. A tie does nothing.',
  "Skill is your purse. When your die is not ahead, you may pay the foe's cost to throw either die again, as often as you can pay. A win pays the foe's prize, and your strength goes back to its own value.",
  'Space lets a harmless throw stand and throws the next. The a key does that for you, and waits only at a throw that would kill and between fights.',
  'The coach gives the exact chance of completing the run that each choice leaves, with perfect play after it.',
  "Today's run is the same for everyone. A hero's first attempt counts, has no coach or odds, and goes on from where it was left. It adds to a streak only if it ends on its own day. Later ones are practice. So is everyone's, once today's road has been opened by its seed or with the coach.",
];
