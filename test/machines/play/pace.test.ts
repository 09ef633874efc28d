import { describe, expect, it } from 'vitest';
import { appealDie, bowlDie } from '../../../machines/cricket/dice.ts';
import { at } from '../../../machines/lists.ts';
import { shotDice } from '../../../machines/match/rules.ts';
import type { PlayEvent } from '../../../machines/play/machine.ts';
import type { Session } from '../../../machines/play/session.ts';
import { cricketPlan, encounterPlan, matchPlan, played, start, movesIn as words } from '../support/games.ts';
import { pace, play } from '../support/play.ts';

const format = { overs: 1, wickets: 1 };

/** Seed 42 opens 4, 6, 6, 2. */
const virtualCricket = start(cricketPlan, 'virtual', 42);

describe('a roll', () => {
  it.each([false, true])('is stored before it is shown (animated: %s)', (animated) => {
    const game = play(virtualCricket, animated);
    game.send('ROLL');
    game.wait(300);
    expect(game.history).toEqual(['stored 4', 'shown 4']);
  });

  it('is decided but hidden while the dice tumble', () => {
    const game = play(virtualCricket, true);
    game.send('ROLL');
    game.wait(200);
    expect([game.state().dice, game.history]).toEqual(['tumbling', ['stored 4']]);
  });

  it('is shown at once when the tumble is cut short, and the next gets a whole tumble', () => {
    const game = play(virtualCricket, true);
    game.send('ROLL');
    game.wait(200);
    game.send('SETTLE', 'ROLL');
    game.wait(200);
    expect(game.history).toEqual(['stored 4', 'shown 4', 'stored 4 6']);
  });

  it('uses the die last picked', () => {
    const game = play(start(matchPlan(format), 'virtual', 42));
    game.send({ type: 'PICK', die: shotDice.block }, 'ROLL', 'ROLL');
    expect(words(game.shown())).toBe('block:1 block:1');
  });
});

describe('automatic rolling', () => {
  it.each([false, true])('rolls at once and then at its pace, until stopped (animated: %s)', (animated) => {
    const game = play(virtualCricket, animated);
    game.send('AUTO');
    game.wait(2 * pace - 20);
    expect(words(game.shown())).toBe('4 6');
    game.wait(20);
    game.send('STOP');
    game.wait(5 * pace);
    expect(words(game.shown())).toBe('4 6 6');
  });

  it.each([false, true])('stops at the turn change, and again at the result (animated: %s)', (animated) => {
    const game = play(virtualCricket, animated);
    for (const stop of ['turnChange', 'result']) {
      game.send('AUTO');
      game.wait(100 * pace);
      expect([game.shown().state.value, game.state().pace]).toEqual([stop, 'manual']);
      game.send('GO_ON', 'SETTLE');
    }
  });

  it('lets the computer take a beat before its first ball', () => {
    const game = play(start(matchPlan({ overs: 1, wickets: 2 }, 'perfect'), 'virtual'));
    game.wait(pace - 20);
    expect(game.shown().log).toHaveLength(0);
    game.wait(20);
    expect(game.shown().log).toHaveLength(1);
  });

  it('holds the computer while the screen is covered, and lets it go on afterwards', () => {
    const game = play(start(matchPlan({ overs: 1, wickets: 2 }, 'perfect'), 'virtual'));
    game.send('PAUSE');
    game.wait(3 * pace);
    expect(game.shown().log).toHaveLength(0);
    game.send('UNPAUSE');
    game.wait(pace);
    expect(game.shown().log).toHaveLength(1);
  });

  it('stops after the round that leaves a stalemate, though another can be played', () => {
    const game = play(start(encounterPlan('12/12', '12/30'), 'virtual', 42));
    game.send('AUTO');
    game.wait(5 * pace);
    expect(words(game.shown())).toBe('4 5');
    game.send('GO_ON');
    expect(words(game.shown())).toBe('4 5 5 3');
  });
});

describe('real dice', () => {
  const [six, out, caught] = [at(bowlDie.sides, 4), at(bowlDie.sides, 5), at(appealDie.sides, 1)];

  it('are stored, then shown without a tumble', () => {
    const game = play(played(cricketPlan), true);
    game.send({ type: 'ENTER', roll: six });
    expect(game.history).toEqual(['stored 6', 'shown 6']);
  });

  it('are undone from the result and across the turn change', () => {
    const game = play(played(cricketPlan, '4 out lbw out bowled'));
    game.send('UNDO', 'UNDO', 'UNDO');
    expect(game.history.slice(-2)).toEqual(['stored 4 out', 'shown 4 out']);
  });

  it("are undone as far as the computer's last roll, and no further", () => {
    const game = play(start(matchPlan(format, 'steady'), 'real', 42));
    game.send('SKIP', 'GO_ON', { type: 'ENTER', roll: out }, { type: 'ENTER', roll: caught });
    expect(game.shown().state.value).toBe('result');
    game.send('UNDO', 'UNDO', 'UNDO');
    expect(words(game.shown())).toBe('4 6 6 2 0 0');
  });

  it('cannot be undone once the computer has rolled', () => {
    const game = play(played(matchPlan(format, undefined, 'steady'), '6 out lbw'));
    game.send('GO_ON', 'UNDO');
    expect(words(game.shown())).toBe('6 out lbw 4');
  });
});

describe('a break', () => {
  it.each([false, true])(
    'takes no move, however long the wait, until the players go on (animated: %s)',
    (animated) => {
      const game = play(virtualCricket, animated);
      for (let press = 0; press < 100; press++) {
        game.send('SETTLE', { type: 'KEY', name: ' ' }, 'ROLL');
        game.wait(press % 2 ? 20 : 600);
      }
      game.send('AUTO', 'SKIP');
      expect([game.shown().state.value, game.state()]).toEqual([
        'turnChange',
        { dice: 'atBreak', pace: 'manual' },
      ]);
      game.send('GO_ON', 'SETTLE');
      expect(game.shown().state.matches('secondInnings')).toBe(true);
    },
  );

  it('also waits in a game that is resumed there', () => {
    expect(play(played(cricketPlan, '4 out lbw')).state().dice).toBe('atBreak');
  });
});

describe('skipping', () => {
  it("plays the computer's whole innings in one step, just as watching it would", () => {
    const session = start(matchPlan({ overs: 2, wickets: 2 }, 'perfect', 'steady'), 'virtual');
    const [skipped, watched] = [play(session, true), play(session, true)];
    skipped.send('SKIP');
    watched.send('AUTO');
    watched.wait(30 * pace);
    expect(skipped.shown().state.value).toBe('interval');
    expect(skipped.history).toEqual(watched.history.slice(-2));
  });
});

describe('play', () => {
  const enterSix = { type: 'ENTER', roll: at(bowlDie.sides, 4) } as const;

  it.each<[string, Session, PlayEvent]>([
    ['a roll of real dice', played(cricketPlan), { type: 'ROLL' }],
    ['automatic rolling of real dice', played(cricketPlan), { type: 'AUTO' }],
    ['an undo with nothing entered', played(cricketPlan), { type: 'UNDO' }],
    ['a ball entered during an appeal', played(cricketPlan, 'out'), enterSix],
    ['a face entered for virtual dice', virtualCricket, enterSix],
    ['a face entered for the computer', played(matchPlan(format, 'steady')), enterSix],
    [
      "a skip of a person's innings",
      start(matchPlan(format, undefined, 'steady'), 'virtual'),
      { type: 'SKIP' },
    ],
    [
      'a roll after the result',
      { ...played(cricketPlan, 'out lbw out lbw'), dice: 'virtual' },
      { type: 'ROLL' },
    ],
  ])('ignores %s', (_, session, event) => {
    const game = play(session, true);
    const before = game.state();
    game.send(event);
    expect([game.history, game.state()]).toEqual([[], before]);
  });
});
