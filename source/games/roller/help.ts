export const rollerHelp = [
  'Throw a die of 4, 6 or 12 sides as often as you like. Pick it with the arrows, or type its number of sides to throw it at once.',
  'The histogram sets the count of each score against the line that a fair die is expected to reach.',
];
