import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toArray } from '../../../machines/history.ts';
import { InputError } from '../../../machines/input.ts';
import { choose, diceOnOffer, feed, type Plan } from '../../../machines/play/session.ts';
import { mostMoves, playWords, splitWords, wordsOf } from '../../../machines/play/words.ts';
import { callPlan, tails } from '../support/call-game.ts';
import {
  charactersPlan,
  cricketPlan,
  encounterPlan,
  matchPlan,
  played,
  playedOut,
  stagesOf,
  standing,
  start,
} from '../support/games.ts';
import { anyPicks, anySeed, forAll } from '../support/properties.ts';

const format = { overs: 1, wickets: 2 };
const match = matchPlan(format);
const encounter = encounterPlan('22/14', '10/11', true);

describe('rolls as text', () => {
  it.each([
    ['', []],
    ['4,out,not-out', ['4', 'out', 'not-out']],
    [' 4, OUT\nNOT OUT,,', ['4', 'out', 'not-out']],
    ['NotOut not_out Slog:6', ['not-out', 'not-out', 'slog:6']],
  ])('%j splits into %j', (text, words) => {
    expect(splitWords(text)).toEqual(words);
  });

  it('names every shot but Bat', () => {
    const game = played(match, 'bat:4 block:0 slog:out not-out 6');
    expect(wordsOf(game)).toBe('4,block:0,slog:out,not-out,6');
  });

  it.each<[string, string, Plan]>([
    ['4 3', 'Roll 2: "3" is not a face here. The Bowl Die has 0, 1, 2, 4, 6, out.', cricketPlan],
    [
      'out 4',
      'Roll 2: "4" is not a face here. The Appeal Die has not-out, caught, lbw, bowled.',
      cricketPlan,
    ],
    ['slog:6', 'Roll 1: "slog:6" is not a face here.', cricketPlan],
    ['out lbw out lbw 4', 'Roll 5: "4" is left over', cricketPlan],
    ['block:4', 'Write a shot as slog:6; a bare face is Bat.', match],
    ['12 5', 'Roll 2: "5" is not a face here. The d4 has 1 to 4.', charactersPlan],
    ['0', 'Roll 1: "0" is not a face here. The d6 has 1 to 6.', encounter],
  ])('"%s" is refused: %s', (rolls, message, plan) => {
    expect(() => played(plan, rolls)).toThrow(InputError);
    expect(() => played(plan, rolls)).toThrow(message);
  });

  it('of real dice reads back as the same game', () => {
    const anyPlan = fc.constantFrom<Plan>(cricketPlan, match, charactersPlan, encounter);
    forAll(
      fc.tuple(anyPlan, anyPicks(20)),
      ([plan, picks]) => {
        for (const game of stagesOf(plan, picks).slice(-1)) {
          expect(standing(played(plan, wordsOf(game)))).toEqual(standing(game));
        }
      },
      50,
    );
  });

  it('of virtual dice reads back as the same game, with the stream in its place', () => {
    const anyPlan = fc.constantFrom<Plan>(
      cricketPlan,
      matchPlan(format, 'perfect'),
      charactersPlan,
      encounter,
    );
    forAll(
      fc.tuple(anyPlan, anySeed),
      ([plan, seed]) => {
        const opening = start(plan, 'virtual', seed);
        const end = playedOut(opening);
        expect(standing(playWords(opening, seed, splitWords(wordsOf(end))))).toEqual(standing(end));
      },
      50,
    );
  });

  it('holds choices as well as rolls, and refuses one that is not on offer', () => {
    const game = choose(start(callPlan, 'virtual', 42), tails);
    expect(wordsOf(game)).toBe('tails,4');
    expect(standing(playWords(callPlan, 42, ['tails', '4']))).toEqual(standing(game));
    expect(() => playWords(callPlan, 42, ['4'])).toThrow(
      '"4" is not on offer here. The choices are heads, tails.',
    );
  });

  it('is refused past the limit, before any of it is played', () => {
    expect(() => playWords(cricketPlan, null, Array(mostMoves + 1).fill('x'))).toThrow(
      'at most 100,000 rolls',
    );
  });

  it('says which roll a seed did not make', () => {
    expect(() => playWords({ ...cricketPlan, dice: 'virtual' }, 42, ['4', '6', '1'])).toThrow(
      'Roll 3: seed 42 does not roll 1 here.',
    );
  });
});

it('a log has the same words whatever log was spelled before it', () => {
  const games = fc.tuple(anyPicks(12), anyPicks(12), fc.array(fc.nat(), { minLength: 5, maxLength: 30 }));
  forAll(games, ([one, other, order]) => {
    const stages = [...stagesOf(cricketPlan, one), ...stagesOf(match, other)];
    // After an undo, a game may go on another way from the same log.
    const branches = stages.flatMap((each) => diceOnOffer(each).map(({ sides }) => feed(each, sides[0])));
    const sessions = [...stages, ...branches];
    for (const session of order.map((pick) => sessions[pick % sessions.length]))
      expect(wordsOf(session)).toBe(
        toArray(session.log)
          .map(({ word }) => word)
          .join(','),
      );
  });
});
