import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bowlDie } from '../../../machines/cricket/dice.ts';
import { d4, d6 } from '../../../machines/dice/numbered.ts';
import { toArray } from '../../../machines/history.ts';
import { InputError } from '../../../machines/input.ts';
import { at, range } from '../../../machines/lists.ts';
import { shotDice } from '../../../machines/match/rules.ts';
import {
  canUndo,
  dieInHand,
  feed,
  isAtRest,
  isFinished,
  type Plan,
  rollTurn,
  rollUntil,
  type Session,
  stepsSince,
} from '../../../machines/play/session.ts';
import { playWords, splitWords, wordsOf } from '../../../machines/play/words.ts';
import {
  charactersPlan,
  cricketPlan,
  encounterPlan,
  matchPlan,
  played,
  playedOut,
  rollerPlan,
  stagesOf,
  standing,
  start,
} from '../support/games.ts';
import { anyPicks, anySeed, between, forAll } from '../support/properties.ts';

const format = { overs: 1, wickets: 2 };
const plans: Plan[] = [
  cricketPlan,
  matchPlan(format),
  rollerPlan,
  charactersPlan,
  encounterPlan('22/14', '10/11'),
];
const anyPlan = fc.constantFrom(...plans);

const afterTurns = (session: Session, turns: number) => range(turns).reduce((now) => rollTurn(now), session);

describe('a session', () => {
  it.each<[string, Session, number | null]>([
    ['virtual dice', start(cricketPlan, 'virtual', 7), 7],
    ['real dice', start(cricketPlan, 'real', 7), null],
    ['real dice between two people', start(matchPlan(format), 'real', 7), null],
    ['real dice against the computer', start(matchPlan(format, undefined, 'steady'), 'real', 7), 7],
  ])('with %s has a seed only if the program rolls', (_, session, seed) => {
    expect(session.seed).toBe(seed);
  });

  it('rolls the stream of its seed from the first throw', () => {
    const game = afterTurns(start(cricketPlan, 'virtual', 42), 4);
    expect(wordsOf(game)).toBe('4,6,6,2');
  });

  it.each<[string, string[], Plan]>([
    ['cricket', ['BALL'], cricketPlan],
    ['characters', ['D12', 'D4'], charactersPlan],
    ['encounter', ['D6', 'D6'], encounterPlan('22/14', '10/11')],
  ])('of %s rolls %j in one turn', (_, types, plan) => {
    expect(toArray(rollTurn(start(plan, 'virtual')).log).map(({ type }) => type)).toEqual(types);
  });

  it('is left as it was by a roll, its stream included', () => {
    const session = start(cricketPlan, 'virtual');
    rollTurn(session);
    expect(standing(session)).toEqual(standing(start(cricketPlan, 'virtual')));
  });

  it('rolls until the turn change, then until the result, then no more', () => {
    const change = rollUntil(start(cricketPlan, 'virtual'), isAtRest);
    const end = rollUntil(change, () => false);
    expect([change.state.value, isFinished(change), end.state.value]).toEqual([
      'turnChange',
      false,
      'result',
    ]);
    expect(rollTurn(end)).toBe(end);
  });

  it('refuses a roll that its seed did not make', () => {
    expect(() => feed(start(cricketPlan, 'virtual', 42), at(bowlDie.sides, 0))).toThrow(
      new InputError('seed 42 does not roll 0 here.'),
    );
  });
});

describe('the die in hand', () => {
  const { slog } = shotDice;

  it.each([
    ['Bat', 'a batter has not picked', dieInHand(played(matchPlan(format)))],
    ['Slog', 'a batter picks it', dieInHand(played(matchPlan(format)), slog)],
    ['Appeal Die', 'there is an appeal', dieInHand(played(matchPlan(format), 'slog:out'), slog)],
    ['Bat', 'the steady computer bats', dieInHand(played(matchPlan(format, 'steady')), slog)],
    [
      'Block',
      'the perfect computer needs 1',
      dieInHand(played(matchPlan({ overs: 1, wickets: 1 }, undefined, 'perfect'), 'out lbw'), slog),
    ],
    ['Slog', 'a batter slogged last', dieInHand(played(matchPlan(format), 'slog:4'))],
    ['Bat', 'the other side slogged last', dieInHand(played(matchPlan(format), 'slog:out lbw slog:out lbw'))],
    [d6.name, 'the roller opens', dieInHand(played(rollerPlan))],
    [d4.name, 'it is picked in the roller', dieInHand(played(rollerPlan), d4)],
    [undefined, 'the game is over', dieInHand(played(cricketPlan, 'out lbw out lbw'))],
  ])('is %s when %s', (name, _, die) => {
    expect(die?.name).toBe(name);
  });
});

describe('the log', () => {
  it('of real dice is undone one entry at a time, back to the start', () => {
    forAll(
      fc.tuple(anyPlan, anyPicks(14)),
      ([plan, picks]) => {
        const stages = stagesOf(plan, picks);
        let now = at(stages, stages.length - 1);
        for (const earlier of stages.toReversed().slice(1)) {
          expect(canUndo(now)).toBe(true);
          now = now.before;
          expect(standing(now)).toEqual(standing(earlier));
        }
        expect(canUndo(now)).toBe(false);
      },
      30,
    );
  });

  it('of virtual dice cannot be undone, but rewinds to any turn with the stream in its place', () => {
    forAll(
      fc.tuple(anyPlan, anySeed, between(0, 12), between(1, 12)),
      ([plan, seed, turns, more]) => {
        const earlier = afterTurns(start(plan, 'virtual', seed), turns);
        const later = afterTurns(earlier, more);
        expect(canUndo(later)).toBe(false);
        expect(standing(stepsSince(later, -1)[earlier.log.length])).toEqual(standing(earlier));
      },
      50,
    );
  });

  it('steps from an earlier game to a later one roll by roll', () => {
    forAll(
      fc.tuple(anyPlan, anyPicks(14), between(0, 14)),
      ([plan, picks, skipped]) => {
        const stages = stagesOf(plan, picks).slice(-1 - skipped);
        const steps = stepsSince(stages.at(-1), stages[0].log.length);
        expect(steps.map(standing)).toEqual(stages.slice(1).map(standing));
      },
      30,
    );
  });

  it("of a person's real dice and a computer's virtual ones replays to the same match", () => {
    const end = playedOut(played(matchPlan(format, undefined, 'perfect'), '6 slog:6 out lbw 4 out caught'));
    expect(standing(playWords(end, end.seed, splitWords(wordsOf(end))))).toEqual(standing(end));
  });
});
