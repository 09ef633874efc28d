import { describe, expect, it } from 'vitest';
import { wordsOf } from '../../machines/play/words.ts';
import { cricketPlan, playedOut, start } from '../machines/support/games.ts';
import { jsonOf, textOf } from './support/calls.ts';

describe('a seed gives the same rolls in every release, and those rolls give the same game', () => {
  it.each([
    ['roll 12 --times 8', '', 42, '10,5,11,3,1,7,3,8'],
    ['roll 6 --times 4', '', 0, '3,6,6,1'],
    ['roll 6 --times 4', '', 4294967295, '1,2,3,6'],
    ['cricket', '', 42, '4,6,6,2,0,0,2,1,out,bowled,2,4,out,bowled'],
    ['characters A B', '', 7, '5,3,8,1,10,2,7,1'],
    ['encounter 11/18 15/17 --sudden-death', '--rounds all', 1, '4,4,4,5,5,4,1,1,4,2,2,2,2,1,1,1,5,2'],
    [
      'match --overs 1 --wickets 2',
      '',
      7,
      'slog:out,lbw,slog:4,slog:6,slog:6,slog:4,slog:4,slog:4,slog:out,caught,slog:out,caught',
    ],
  ])('%s %s --seed %i', (line, length, seed, rolls) => {
    const game = jsonOf(`${line} ${length} --seed ${seed}`);
    expect(game).toMatchObject({ seed, rolls });
    expect(jsonOf(`${line} --rolls ${rolls}`)).toEqual({ ...game, seed: null });
  });
});

it('without --seed a fresh one is drawn and given, and the statechart rolls the same from it', () => {
  const games = [jsonOf('cricket'), jsonOf('cricket')];
  expect(games[0].seed).not.toBe(games[1].seed);
  for (const { seed, rolls } of games) {
    expect(wordsOf(playedOut(start(cricketPlan, 'virtual', seed)))).toBe(rolls);
  }
});

it('the text of a game shows its seed', () => {
  expect(textOf('cricket')).toMatch(/^Dice Cricket: Player 1 v Player 2 \(virtual dice, seed \d+\)\n/);
});

it.each(['4 out not-out out lbw out caught', ' 4, OUT, NOT OUT, Out, LBW,out ,Caught,'])(
  '--rolls understands "%s"',
  (list) => {
    expect(jsonOf(`cricket --rolls "${list}"`).rolls).toBe('4,out,not-out,out,lbw,out,caught');
  },
);
