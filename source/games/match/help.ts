import { aboutRealDice } from '../../screens/game/legend.ts';

const aboutInnings =
  'Each side bats until its overs or its wickets run out. The second side also stops as soon as it is ahead.';
const aboutReview =
  'The result says which side the dice favoured, and whose choices worked out better. Its chart counts a tie as half a win.';
const aboutDice = `${aboutRealDice} The computer always rolls virtual dice when it bats.`;

export const matchHelp = [
  aboutInnings,
  'Pick a shot before each ball: d is Block, f is Bat and g is Slog. Block is 0 0 0 1 1 2, Bat is 0 1 2 4 6 OUT, and Slog is 4 4 6 6 OUT OUT. Three appeals in four take a wicket.',
  'The chances assume perfect play from here on. The coach shows the chance that each shot leaves, with a tie as half a win.',
  aboutReview,
  aboutDice,
];

export const bowlingHelp = [
  'Both sides choose every ball, in secret and in either order. The batter presses d, f or g for Block, Bat or Slog, and the bowler j, k or l for Yorker, Spinner or Bouncer. Until both are ready, another press changes your choice and shows nothing.',
  'The pair chooses the die. Yorker beats Slog and feeds Block, Spinner beats Block and feeds Bat, and Bouncer beats Bat and feeds Slog. Three appeals in four take a wicket.',
  aboutInnings,
  'The pairs so far are listed by their keys, or by name in a wide window. Every computer but the perfect one has a habit that you can find there.',
  'The coach gives the best mix: how often to make each choice, so that no reply can gain on you.',
  aboutReview,
  aboutDice,
];
