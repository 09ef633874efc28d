import { describe, expect, it } from 'vitest';
import { roundCases } from '../../../machines/classroom/tasks/encounter/cases.ts';
import { allRounds } from '../../../source/marker/judges/encounter/rounds.ts';
import { shownIn } from '../../../source/marker/judges/ocr/reading.ts';
import { ocrValues } from '../../../source/marker/judges/ocr/values.ts';
import { readCode } from '../../../source/marker/python/code.ts';
import { optionsIn } from '../../../source/marker/runs/prompts/menus.ts';
import { readQuestion } from '../../../source/marker/runs/prompts/questions.ts';

describe('reading a prompt', () => {
  it.each([
    ['name', 'What is character 1 called? '],
    ['name', 'Player two: '],
    ['name', 'What shall we call this character (and its file)? '],
    ['file', 'File name for the characters: '],
    ['strength', "Enter Imogen's strenght and press enter "],
    ['strength', 'How strong is Imogen? '],
    ['skill', 'What is the skill of character one?\n'],
    ['skill', '> ', 'p2_skl = int(input("> "))'],
    ['pause', 'Press enter to roll for strength'],
    ['pause', 'Strength next', 'input("Strength next")'],
    ['choice', 'Would you like a 4, 6 or 12 sided dice? '],
    ['choice', 'a) four sides\nb) six sides\nc) twelve sides\n> '],
    ['yes or no', 'Throw the same dice again? (Y/N) '],
    ['yes or no', 'Are you ready '],
    ['command', "Type 'roll' to throw the dice "],
    ['count', 'How many times? '],
    ['menu', '1. New character\n2. Save\n3. Quit\nChoice: '],
    ['unknown', 'Favourite colour: '],
  ])('finds %s in %j', (kind, text, code = 'answer = input(words)') => {
    const source = { main: 'a.py', files: [{ name: 'a.py', text: code }] };
    const program = { ...source, code: readCode(source), values: ocrValues };
    const question = readQuestion(program, { text, places: [{ file: 'a.py', line: 1 }] }, '');
    expect(question.fields[0]?.name ?? question.kind).toBe(kind);
  });

  it.each([
    ['1) Roll 2) Quit', '1 2'],
    ['[r] Roll\n[q] Quit', 'r q'],
    ['(R)oll or (Q)uit', 'R Q'],
    ['Press A to roll or B to stop', 'A B'],
    ['Roll ..... 1\nQuit ..... 2', '1 2'],
    ['Enter a strength from 1 to 50', ''],
  ])('finds the options of %j', (text, labels) => {
    expect(
      optionsIn(text)
        .map(({ label }) => label)
        .join(' '),
    ).toBe(labels);
  });
});

it.each([
  ['① strength 20 skill 15', ['strength', 'skill']],
  ['① has 20 strength and 15 skill', ['strength', 'skill']],
  ['① gains 3 skill, and so has 20', ['skill', undefined]],
  ['strength and skill: 20, 15', [undefined, undefined]],
])('labels the numbers of %j', (line, labels) => {
  expect(shownIn([line]).map(({ attribute }) => attribute)).toEqual(labels);
});

it('plays every case of the one list from both sides, and has an example of each within 1 to 20', () => {
  for (const { name, example, fits } of roundCases) {
    const round = allRounds().find(({ examples }) => examples[0] === example);
    const values = round.examples[1].characters.flatMap(({ strength, skill }) => [strength, skill]);
    expect(round.examples.every(fits), name).toBe(true);
    expect(Math.max(...values), name).toBeLessThanOrEqual(20);
    expect(allRounds().map(({ examples }) => examples[0].characters)).toContainEqual(
      example.characters.toReversed(),
    );
  }
});
