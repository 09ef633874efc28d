import { describe, expect, it } from 'vitest';
import { bigCricketMoment, biggestOf, momentsIn } from '../../../machines/cricket/moments.ts';
import { bigMatchMoment, matchMoments } from '../../../machines/match/moments.ts';
import { noBests } from '../../../machines/play/bests.ts';
import { cardAfter, matchAfter, repeated } from '../support/games.ts';

const sixes = (count: number) => repeated('6', count);

describe('the moments of Dice Cricket', () => {
  it.each([
    ['', []],
    ['out', []],
    ['out not-out', []],
    ['out lbw', ['goldenDuck']],
    ['0 out not-out out lbw', ['duck']],
    ['1 0 out lbw', []],
    [`${sixes(8)} 1`, []],
    [`${sixes(8)} 2`, ['fifty']],
    [`${sixes(8)} 2 0`, []],
    [`${sixes(8)} 2 1`, []],
    [`${sixes(8)} 2 out not-out`, []],
    [sixes(17), ['hundred']],
    [sixes(25), ['fifty']],
    ['4 out lbw 4', ['level']],
    ['4 out lbw 4 0', []],
    ['4 out lbw 4 1', ['lead']],
    ['4 out lbw 6 1', []],
    ['out lbw 0', []],
    [`${sixes(8)} out lbw ${sixes(9)}`, ['fifty', 'lead']],
  ])('after "%s" are %j', (rolls, moments) => {
    expect(momentsIn(cardAfter(rolls), noBests)).toEqual(moments);
  });

  it.each([
    ['6', []],
    ['6 1', ['personalBest']],
    ['6 6', ['personalBest']],
    ['6 6 1', ['topScore']],
    ['6 6 1 1', []],
    ['6 6 6 out lbw 6 6 1', []],
    ['6 6 6 out lbw 6 6 6 1', ['topScore', 'lead']],
  ])('with a best of 6 and a top score of 12, after "%s" are %j', (rolls, moments) => {
    expect(momentsIn(cardAfter(rolls), { topScore: 12, personal: [6, 0] })).toEqual(moments);
  });

  it('are big, except for a duck and level scores', () => {
    expect([biggestOf(['duck']), biggestOf(['level']), biggestOf(['fifty', 'lead'])]).toEqual([
      undefined,
      undefined,
      'fifty',
    ]);
  });
});

describe('the moments of a match', () => {
  it.each([
    ['4 out lbw out lbw', ['goldenDuck']],
    ['4 out lbw 0 out lbw', ['duck']],
    ['out lbw 1 out lbw', []],
    ['4 out lbw out lbw 4', ['level']],
    ['4 out lbw out lbw 6', ['winningRun']],
    [`${sixes(8)} out lbw out lbw ${sixes(9)}`, ['winningRun', 'fifty']],
  ])('after "%s" are %j', (rolls, moments) => {
    expect(matchMoments(matchAfter(5, 2, rolls), noBests)).toEqual(moments);
  });

  it('include a total that is defended, as those of Dice Cricket do', () => {
    const rolls = '4 out lbw 1 out';
    const after = (more: string) => [
      bigMatchMoment(matchAfter(1, 1, rolls + more), noBests),
      bigCricketMoment(cardAfter(rolls + more), noBests),
    ];
    expect(after('')).toEqual([undefined, undefined]);
    expect(after(' lbw')).toEqual(['defended', 'defended']);
  });

  it('are never big for the computer', () => {
    const match = matchAfter(5, 2, sixes(9));
    const players = [{ name: 'Computer', strategy: 'steady' }, match.players[1]] as const;
    expect(bigMatchMoment(match, noBests)).toBe('fifty');
    expect(bigMatchMoment({ ...match, players }, noBests)).toBeUndefined();
  });
});
