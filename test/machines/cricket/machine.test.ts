import { describe, expect, it } from 'vitest';
import { appealDie, bowlDie } from '../../../machines/cricket/dice.ts';
import { awaitsVerdict, ballByBall, lead, leader, runsNeeded } from '../../../machines/cricket/innings.ts';
import { cricketMachine } from '../../../machines/cricket/machine.ts';
import { otherSide, type Side } from '../../../machines/lists.ts';
import { diceOnOffer } from '../../../machines/play/session.ts';
import { cardAfter, cricketPlan, names, played } from '../support/games.ts';
import { type Step, testStatechart } from '../support/statechart.ts';

type CricketStep = Step<typeof cricketMachine>;

const batting =
  (side: Side, onAppeal: boolean) =>
  ({ from, event, to }: CricketStep) => {
    const [before, after] = [from.context.innings[side], to.context.innings[side]];
    expect(to.context.batting).toBe(side);
    expect(event.face === 'OUT').toBe(onAppeal);
    expect(awaitsVerdict(after)).toBe(onAppeal);
    expect(after.wickets).toBe(0);
    expect(after.runs - before.runs).toBe(typeof event.face === 'number' ? event.face : 0);
    expect(after.balls.length - before.balls.length).toBe(event.type === 'BALL' ? 1 : 0);
    expect(to.context.innings[otherSide(side)]).toEqual(from.context.innings[otherSide(side)]);
  };

const dismissed =
  (wickets: number[], tag: string) =>
  ({ event, to }: CricketStep) => {
    expect(['CAUGHT', 'LBW', 'BOWLED']).toContain(event.face);
    expect(to.context.innings.map((innings) => innings.wickets)).toEqual(wickets);
    expect([to.context.batting, ...to.tags]).toEqual([1, tag]);
  };

describe('the cricket statechart', () => {
  testStatechart(cricketMachine, {
    inputs: [{ names }],
    events: [...bowlDie.sides, ...appealDie.sides],
    bound: ({ context }) => context.innings.map(({ runs }) => Math.min(runs, 2)),
    states: {
      'firstInnings.bowling': batting(0, false),
      'firstInnings.appeal': batting(0, true),
      turnChange: dismissed([1, 0], 'pause'),
      'secondInnings.bowling': batting(1, false),
      'secondInnings.appeal': batting(1, true),
      result: dismissed([1, 1], 'finished'),
    },
  });
});

describe('a game of cricket', () => {
  it.each([
    ['', ['Bowl Die']],
    ['4 out', ['Appeal Die']],
    ['4 out not-out', ['Bowl Die']],
    ['4 out lbw', ['Bowl Die']],
    ['4 out lbw out bowled', []],
  ])('after "%s" calls for %j', (rolls, dice) => {
    expect(diceOnOffer(played(cricketPlan, rolls)).map(({ name }) => name)).toEqual(dice);
  });

  it('lets player two bat on after passing player one', () => {
    const { state } = played(cricketPlan, '1 out lbw 6 4');
    expect(state.value).toEqual({ secondInnings: 'bowling' });
    expect(state.context.innings[1].runs).toBe(10);
  });

  it.each([
    ['6 4 out caught 2 out lbw', 0, 8],
    ['out bowled 1 out lbw', 1, 1],
    ['2 2 out bowled 4 out lbw', undefined, 0],
  ])('after "%s" has winner %s by %i', (rolls, winner, runs) => {
    const { innings } = cardAfter(rolls);
    expect([leader(innings), lead(innings)]).toEqual([winner, runs]);
  });

  it('needs one more run than the gap to win', () => {
    expect(runsNeeded(cardAfter('6 4 out caught 4').innings)).toBe(7);
  });

  it('counts an appeal as part of its ball', () => {
    const [innings] = cardAfter('4 out not-out 0 2 out caught').innings;
    const stages = ballByBall(innings);
    expect(stages.map(({ runs, wickets }) => `${runs}-${wickets}`).join(' ')).toBe('0-0 4-0 4-0 4-0 6-0 6-1');
    expect(stages.at(-1)).toEqual(innings);
  });
});
