import { describe, expect, it } from 'vitest';
import { bowlDie } from '../../machines/cricket/dice.ts';
import { cricketMachine } from '../../machines/cricket/machine.ts';
import { everyState, isActive, outlineOf, transitionsTaken } from '../../machines/outline.ts';
import { playMachine } from '../../machines/play/machine.ts';
import { cricketPlan, played } from './support/games.ts';

const states = everyState(outlineOf(cricketMachine)).slice(1);
const bowling = states.find(({ node }) => node.id === 'cricket.firstInnings.bowling')?.transitions ?? [];

describe('an outline', () => {
  it('lists parents before their children', () => {
    expect(states.map(({ node }) => node.key).join(' ')).toBe(
      'firstInnings bowling appeal turnChange secondInnings bowling appeal result',
    );
  });

  it('gives each transition its event, its guard and its target', () => {
    expect(bowling.map(({ event, guard, target }) => [event, guard, target?.key])).toEqual([
      ['BALL', 'isOut', 'appeal'],
      ['BALL', undefined, undefined],
    ]);
  });

  it('names a timer by its delay', () => {
    const events = everyState(outlineOf(playMachine)).flatMap(({ transitions }) =>
      transitions.map(({ event }) => event),
    );
    expect(new Set(events.filter((event) => /after/.test(event)))).toEqual(
      new Set(['after spin', 'after pace']),
    );
  });

  it('tells the active state from its namesake in the other innings', () => {
    const { state } = played(cricketPlan, 'out lbw out');
    expect(states.filter(({ node }) => isActive(state, node)).map(({ node }) => node.id)).toEqual([
      'cricket.secondInnings',
      'cricket.secondInnings.appeal',
    ]);
  });

  it('finds the branch that a roll takes', () => {
    const { state } = played(cricketPlan);
    const taken = bowlDie.sides.flatMap((roll) => transitionsTaken(state, roll));
    expect(taken.map((each) => bowling.findIndex(({ definition }) => definition === each))).toEqual([
      1, 1, 1, 1, 1, 0,
    ]);
  });
});
