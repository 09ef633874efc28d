export const rules = {
  runs: 'It runs without a crash',
  dice: 'Each strength and each skill has its own throw of a d12 and of a d4',
  formula: 'Strength and skill are each 10 + d12 ÷ d4, rounded down',
  'two characters': 'Two characters are made',
  file: 'The names, strengths and skills of both are stored in a file',
};
