export const rules = {
  runs: 'It runs without a crash',
  dice: 'The d4, the d6 and the d12 each score from 1 to their number of sides',
  'score shown': 'The score is shown',
  'die shown': 'The die that was thrown is shown',
  repeats: 'The user can choose a die and throw again, as often as wanted',
  'other dice': 'No other die is thrown',
};
