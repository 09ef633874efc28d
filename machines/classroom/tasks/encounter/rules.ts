export const rules = {
  runs: 'It runs without a crash',
  dice: 'Each character throws a d6, and the higher throw wins',
  strength: 'The winner gains, and the loser loses, the difference in strength ÷ 5, rounded down',
  skill: 'The winner gains, and the loser loses, the difference in skill ÷ 5, rounded down',
  tie: 'A tie changes nothing',
  'skill floor': 'Skill stops at 0',
  death: 'A character dies at a strength of 0 or less',
};
