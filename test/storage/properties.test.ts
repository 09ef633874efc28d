import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { inputErrorOf } from '../../machines/input.ts';
import { hasControlCharacter, nameKey, parseName } from '../../machines/names.ts';
import { wordsOf } from '../../machines/play/words.ts';
import { attempt, FileError } from '../../source/storage/file-error.ts';
import { makeRoster } from '../../source/storage/roster.ts';
import { parseSave, restoreSession, saveText } from '../../source/storage/save-format.ts';
import { makeScores } from '../../source/storage/scores.ts';
import {
  charactersPlan,
  cricketPlan,
  encounterPlan,
  matchPlan,
  stagesOf,
  standing,
} from '../machines/support/games.ts';
import { anyPicks, forAll } from '../machines/support/properties.ts';
import { rosterIn, scoresIn } from './support/tables.ts';

const madeOf = (pieces: string[], maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...pieces), maxLength, size: 'max' });

const awkward = [
  ';',
  'a;b',
  ' ',
  "'",
  '1',
  '.0',
  'é',
  '李',
  'name',
  'score',
  'Total',
  'sep=',
  '|',
  '#',
  '\\',
];
const typedName = fc
  .oneof(fc.string({ unit: 'grapheme' }), madeOf(awkward, 3))
  .filter((text) => !inputErrorOf(() => parseName(text)))
  .map((text) => parseName(text));
/** A file may hold names that could not be typed, and a rewrite must keep them. */
const storedName = madeOf([...awkward, ',', '"', '-', '='], 4)
  .map((text) => text.trim())
  .filter(Boolean);
const name = fc.oneof(typedName, storedName);
const whole = fc.oneof(fc.nat(50), fc.maxSafeNat());

describe('what is written is read back', () => {
  it('for any four scores', () => {
    const anySlots = fc.array(fc.record({ name, score: whole }), { minLength: 4, maxLength: 4 });
    forAll(anySlots, (slots) => expect(scoresIn(makeScores(slots)).slots).toEqual(slots), 700);
  });

  it('for names that would pass for semicolon-separated rows', () => {
    const slots = ['a;b;', 'c;d;', 'Asha', 'Ben'].map((name) => ({ name, score: 1 }));
    expect(scoresIn(makeScores(slots)).slots).toEqual(slots);
  });

  it('for any roster', () => {
    const anyRoster = fc.uniqueArray(fc.record({ name, strength: whole, skill: whole }), {
      selector: (each) => nameKey(each.name),
    });
    forAll(
      anyRoster,
      (characters) => expect(rosterIn(makeRoster(characters))).toEqual({ characters, hasExtras: false }),
      500,
    );
  });

  it.each([
    cricketPlan,
    charactersPlan,
    encounterPlan('22/14', '10/11', true),
    matchPlan({ overs: 1, wickets: 2 }),
  ])('for a save of $game.kind at any stage', (plan) => {
    forAll(
      anyPicks(30),
      (picks) => {
        const session = stagesOf(plan, picks).at(-1);
        const { game, setup, dice, seed } = session;
        const playedAt = '2011-05-01T09:00:00.000Z';
        const text = saveText({
          game,
          setup,
          dice,
          seed,
          events: wordsOf(session),
          playedAt,
          over: false,
          rosterEdits: [],
        });
        expect(standing(restoreSession('game.json', parseSave('game.json', text)))).toEqual(
          standing(session),
        );
      },
      40,
    );
  });
});

describe.each([
  ['scores', (bytes: Buffer) => scoresIn(bytes).slots],
  ['roster', (bytes: Buffer) => rosterIn(bytes).characters],
])('the reader of the %s gives a table or a message, and no control character', (_, read) => {
  const pieces = [
    ...',,;\t\n\n\r" \0\x1b\ufeff',
    'A,1',
    ',2',
    'é',
    'name',
    'score',
    'strength',
    'skill',
    'sep=;',
  ];
  const nearlyTables = fc
    .tuple(madeOf(pieces, 14), fc.constantFrom('utf8', 'utf16le', 'latin1'))
    .map(([text, encoding]) => Buffer.from(text, encoding));

  it.each([
    ['any bytes', fc.uint8Array({ maxLength: 60, size: 'max' }).map((bytes) => Buffer.from(bytes))],
    ['anything like a table', nearlyTables],
  ])('for %s', (_, files) => {
    forAll(
      files,
      (bytes) => {
        const outcome = attempt(() => read(bytes));
        const shown = outcome instanceof FileError ? [outcome.message] : outcome.map((row) => row.name);
        expect(shown.filter(hasControlCharacter)).toEqual([]);
      },
      700,
    );
  });
});
