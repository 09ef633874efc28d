import { describe, expect, it } from 'vitest';
import { appealDie } from '../../../machines/cricket/dice.ts';
import { runRate } from '../../../machines/cricket/tally.ts';
import { distinctSides } from '../../../machines/dice/die.ts';
import type { Side } from '../../../machines/lists.ts';
import { dieFor, pairs } from '../../../machines/match/bowling.ts';
import { matchMachine } from '../../../machines/match/machine.ts';
import { fallOfWickets, marginOf, shotDice, thisOver } from '../../../machines/match/rules.ts';
import { matchAfter, matchPlan, played, repeated } from '../support/games.ts';
import { type Step, testStatechart } from '../support/statechart.ts';

type MatchStep = Step<typeof matchMachine>;

const tiny = { overs: 1, wickets: 2 };

function hasEnded({ to }: MatchStep, side: Side): boolean {
  const [first, second] = to.context.innings;
  const { balls, wickets } = to.context.innings[side];
  return balls.length === 6 || wickets === to.context.wickets || (side === 1 && second.runs > first.runs);
}

const facing = (side: Side) => (step: MatchStep) => {
  expect([step.to.context.batting, hasEnded(step, side)]).toEqual([side, false]);
  expect(step.event.face).not.toBe('OUT');
};

const onAppeal =
  (side: Side) =>
  ({ event, to }: MatchStep) => {
    const ball = { shot: event.shot, delivery: event.delivery, face: event.face };
    expect([to.context.batting, event.face]).toEqual([side, 'OUT']);
    expect(to.context.innings[side].balls.last).toEqual(ball);
  };

const ended = (side: Side, tag: string) => (step: MatchStep) => {
  expect([step.to.context.batting, hasEnded(step, side), ...step.to.tags]).toEqual([1, true, tag]);
  expect(step.event.face).not.toBe('OUT');
};

describe('the match statechart', () => {
  testStatechart(matchMachine, {
    inputs: [
      matchPlan(tiny).setup,
      matchPlan({ ...tiny, bowling: true }).setup,
      matchPlan({ overs: 1, wickets: 1, bowling: true, headStart: { side: 1, runs: 40 } }).setup,
    ],
    events: [
      ...distinctSides(shotDice.block),
      ...distinctSides(shotDice.slog),
      ...appealDie.sides,
      pairs[3],
      ...distinctSides(dieFor(pairs[3])).slice(-2),
    ],
    bound: ({ context: { innings, batting, pair } }) => [
      pair,
      innings[1].headStart,
      innings[batting].balls.length,
      innings[batting].wickets,
      Math.sign(innings[0].runs - innings[1].runs),
    ],
    states: {
      'firstInnings.facing': facing(0),
      'firstInnings.appeal': onAppeal(0),
      interval: ended(0, 'pause'),
      'chase.facing': facing(1),
      'chase.appeal': onAppeal(1),
      result: ended(1, 'finished'),
    },
  });
});

describe('a match of one over and two wickets', () => {
  const sixSingles = repeated('1', 6);

  it.each([
    ['hears an appeal on the last ball', '1 1 1 1 1 out', { firstInnings: 'appeal' }],
    ['changes sides when that appeal fails', '1 1 1 1 1 out not-out', 'interval'],
    ['bats on after the first wicket', 'out lbw', { firstInnings: 'facing' }],
    ['changes sides at the second wicket', 'out lbw slog:out caught', 'interval'],
    ['plays on when the scores are level', `${sixSingles} 6`, { chase: 'facing' }],
    ['hears an appeal on the last ball of the chase', `${sixSingles} 1 1 1 1 1 out`, { chase: 'appeal' }],
  ])('%s', (_, rolls, value) => {
    expect(played(matchPlan(tiny), rolls).state.value).toEqual(value);
  });

  it.each([
    [`${sixSingles} 2 out lbw out lbw`, { winner: 0, by: 4, unit: 'run' }],
    [`${sixSingles} 1 1 1 1 1 block:0`, { winner: 0, by: 1, unit: 'run' }],
    [`${sixSingles} out lbw slog:6 1`, { winner: 1, by: 1, unit: 'wicket' }],
    ['out lbw out lbw 1', { winner: 1, by: 2, unit: 'wicket' }],
    [sixSingles + sixSingles, undefined],
  ])('ends after "%s" with the margin %j', (rolls, margin) => {
    const { value, context } = played(matchPlan(tiny), rolls).state;
    expect([value, marginOf(context)]).toEqual(['result', margin]);
  });
});

describe('the scorecard of a match', () => {
  it('lists the score as each wicket fell', () => {
    const [innings] = matchAfter(2, 3, '4 out lbw 2 out not-out 1 slog:out bowled 6').innings;
    expect(fallOfWickets(innings).map(({ runs, wickets, balls }) => [runs, wickets, balls.length])).toEqual([
      [4, 1, 2],
      [7, 2, 6],
    ]);
  });

  it.each([
    ['', []],
    ['1 2', [1, 2]],
    ['1 2 4 6 0 1', [1, 2, 4, 6, 0, 1]],
    ['1 2 4 6 0 1 4', [4]],
  ])('after "%s" shows the over as %j', (rolls, faces) => {
    expect(thisOver(matchAfter(2, 3, rolls).innings[0]).map(({ face }) => face)).toEqual(faces);
  });

  it('gives runs an over, once a ball has been bowled', () => {
    expect([runRate(15, 9), runRate(0, 0)]).toEqual([10, undefined]);
  });
});
