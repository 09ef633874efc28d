// What `?` says of the rules. The keys are listed from each screen's own bindings.

const realDice = 'With real dice, enter what came up; u takes the last entry back.';
const statechart = "s shows the game's statechart: ● marks the present state, and › the last transition.";

export const helpText = {
  home: [
    "Dice Pavilion plays two classic UK computing exam tasks, AQA's Dice Cricket and OCR's dice tasks, and a limited-overs match of its own.",
    'Games are saved roll by roll. Leave one whenever you like, and Resume or replay brings it back.',
    'The seed at the top of a game repeats it: start with pavilion --seed and that number.',
  ],
  cricket: [
    'Two players bat in turn. The Bowl Die shows 0, 1, 2, 4 or 6 runs, or OUT. OUT calls for the Appeal Die: NOT OUT lets the batter go on, while CAUGHT, LBW or BOWLED ends the innings.',
    'Player two bats until out, even after passing player one. More runs wins, and equal runs is a draw.',
    `${realDice} An ordinary die will do: the legend shows which pips stand for which face.`,
    statechart,
  ],
  topScores: [
    'The table has four slots. After each game the winner is offered to it, then the loser; after a draw, player one first. A score must be strictly higher than the lowest slot to replace it.',
    'Resetting empties the table, and keeps a backup beside the file.',
  ],
  match: [
    'Each side bats until its overs or its wickets run out. The second side also stops as soon as it is ahead.',
    'Pick a shot before each ball. Block is 0 0 0 1 1 2, Bat is 0 1 2 4 6 OUT, and Slog is 4 4 6 6 OUT OUT. Three appeals in four take a wicket.',
    "A side's chance counts a tie as half a win, and assumes perfect play from here on. The coach shows the chance that each shot leaves.",
    `${realDice} The computer always rolls virtual dice.`,
    statechart,
  ],
  roller: [
    'Throw a die of 4, 6 or 12 sides as often as you like. Pick it with the arrows, or type its number of sides to throw it at once.',
    'The histogram sets the share of each score beside the share that a fair die is expected to give.',
    statechart,
  ],
  characters: [
    'Strength and skill are each 10 + d12 ÷ d4, rounded down, so each lies between 10 and 22. Two characters are made at a time and stored in the roster.',
    realDice,
    statechart,
  ],
  roster: ['These are the stored characters. One whose strength is 0 is dead, and cannot fight again.'],
  encounter: [
    'Each modifier is the difference in that attribute ÷ 5, rounded down. Both throw a d6: the higher adds the modifiers and the lower subtracts them. A tie changes nothing.',
    'Skill stops at 0, and a strength of 0 is death. Once the strengths differ by less than 5 nobody can die, which is a stalemate.',
    "In sudden death the strength modifier is at least the round's number, so someone always falls.",
    realDice,
    statechart,
  ],
  saves: [
    'Every game is saved as it is played. Unfinished ones come first, and go on from the last roll shown.',
    'A replay steps through a game roll by roll, and never changes the top scores. A save that is damaged, or from a newer version, is named and left alone.',
  ],
};
