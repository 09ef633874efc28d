import { describe, expect, it } from 'vitest';
import { slots } from '../storage/support/tables.ts';
import { scratch } from '../support/scratch.ts';
import { jsonOf, roster, textOf } from './support/calls.ts';

describe('roll', () => {
  it('says each throw in the exam’s own words', () => {
    expect(textOf('roll d6 --seed 42 --times 2')).toBe(
      '6 sided dice thrown, score 4\n6 sided dice thrown, score 5\n',
    );
  });

  it('throws once by default, and shows a fresh seed that repeats the throw', () => {
    const [, thrown, seed] = /^(4 sided dice thrown, score [1-4]\n)seed (\d+)\n$/.exec(textOf('roll 4'));
    expect(textOf(`roll 4 --seed ${seed}`)).toBe(thrown);
  });

  it('takes real dice', () => {
    expect(jsonOf('roll 12 --rolls 12,1')).toEqual({ sides: 12, scores: [12, 1], seed: null, rolls: '12,1' });
  });
});

describe('cricket', () => {
  it('gives the players, the winner and the table as the game would leave it', () => {
    expect(jsonOf('cricket A B --rolls 4,out,lbw,6,out,not-out,6,out,caught')).toEqual({
      game: 'cricket',
      seed: null,
      rolls: '4,out,lbw,6,out,not-out,6,out,caught',
      finished: true,
      players: [
        { name: 'A', runs: 4, balls: 2 },
        { name: 'B', runs: 12, balls: 4 },
      ],
      winner: 'B',
      topScores: slots('Sachin 45, Ricky 12, B 12, A 4'),
      slots: slots('Ricky 12, Sachin 45, A 4, B 12'),
    });
  });

  it.each([
    [2, 2, null, 'Ricky 12, Sachin 45, Brian 2, A 2'],
    [4, 4, null, 'Ricky 12, Sachin 45, B 4, A 4'],
    [1, 0, 'A', 'Ricky 12, Sachin 45, Brian 2, Monty 1'],
  ])('of %i to %i is won by %s and leaves %s', (first, second, winner, table) => {
    expect(jsonOf(`cricket A B --rolls ${first},out,lbw,${second},out,bowled`)).toMatchObject({
      winner,
      slots: slots(table),
    });
  });

  it('shows its working ball by ball', () => {
    expect(textOf('cricket Asha Ben --rolls 4,out,lbw,out,not-out,out,bowled').split('\n')).toEqual([
      'Dice Cricket: Asha v Ben (real dice)',
      '',
      'Asha, ball 1:  Bowl Die shows 4.          Total 4.',
      'Asha, ball 2:  Bowl Die shows OUT.        Total 4.  An appeal follows.',
      'Asha, ball 2:  Appeal Die shows LBW.      Total 4.  Out!',
      'Asha is out for 4. Ben needs 5 to win.',
      '',
      'Ben, ball 1:   Bowl Die shows OUT.        Total 0.  An appeal follows.',
      'Ben, ball 1:   Appeal Die shows NOT OUT.  Total 0.  Ben bats on.',
      'Ben, ball 2:   Bowl Die shows OUT.        Total 0.  An appeal follows.',
      'Ben, ball 2:   Appeal Die shows BOWLED.   Total 0.  Out! A duck for Ben: out without scoring.',
      'Ben is out for 0. Asha wins by 4 runs.',
      '',
      'Player  Runs  Balls  Chance of as many',
      'Asha       4      2                75%',
      'Ben        0      2               100%',
      '',
      'Asha enters the top scores. Nothing was saved; the table would be:',
      '1  Sachin  45',
      '2  Ricky   12',
      '3  Asha     4',
      '4  Brian    2',
      '',
    ]);
  });
});

describe('scores', () => {
  it('gives the best first without empty slots, and the slots in the order of the file', () => {
    expect(jsonOf('scores', scratch({ 'HiScores.txt': 'A,1\n-,0\nB,9\n' }))).toEqual({
      topScores: slots('B 9, A 1'),
      slots: slots('A 1, - 0, B 9, - 0'),
    });
  });

  it('names the file, and says so when it holds more than four', () => {
    expect(textOf('scores', scratch({ 'HiScores.txt': 'A,1\nB,2\nC,3\nD,4\nE,5\n' }))).toBe(
      'Found 5 scores in ./HiScores.txt. The best four are the table.\n1  E  5\n2  D  4\n3  C  3\n4  B  2\n',
    );
  });
});

describe('characters', () => {
  it('rolls strength, then skill, for one and then the other, and shows the working', () => {
    const line = 'characters Asha Ben --rolls 11,4,12,1,1,4,7,2';
    expect(jsonOf(line).characters).toEqual([
      { name: 'Asha', strength: 12, skill: 22 },
      { name: 'Ben', strength: 10, skill: 13 },
    ]);
    expect(textOf(line)).toContain('11 ÷ 4 = 2.75, down to 2; 10 + 2 = 12');
  });

  it('with no names lists the file, and names it', () => {
    const folder = scratch({ 'Characters.csv': roster });
    expect(jsonOf('characters', folder).characters[2]).toEqual({ name: 'Ghost', strength: 0, skill: 5 });
    expect(textOf('characters', folder)).toMatch(
      /^3 characters in \.\/Characters\.csv\n.*Ghost +0 +5 +dead\n$/s,
    );
  });
});

describe('encounter', () => {
  it('gives the characters, the outcome and each round', () => {
    expect(jsonOf('encounter Asha:20/12 3/2 --rolls 3,3,2,1')).toMatchObject({
      characters: [
        { name: 'Asha', strength: 23, skill: 14, alive: true },
        { name: 'Character 2', strength: 0, skill: 0, alive: false },
      ],
      outcome: 'death',
      rounds: [
        { throws: [3, 3], strengthModifier: 3, skillModifier: 2 },
        { throws: [2, 1], strengthModifier: 3, skillModifier: 2 },
      ],
    });
  });

  it.each([
    ['22/14 10/11 --rolls 6,2', '24/14 8/11', 'undecided'],
    ['10/10 22/21 --rolls 4,3', '12/12 20/19', 'undecided'],
    ['10/25 13/10 --rolls 5,1', '10/28 13/7', 'stalemate'],
    ['50/30 1/1 --rolls 6,1', '59/35 0/0', 'death'],
    ['12/12 12/12 --sudden-death --rolls "6,1 6,1 2,2 6,1"', '19/12 5/12', 'undecided'],
    ['ASHA 10/11 --rolls 6,2', '24/14 8/11', 'undecided'],
  ])('%s leaves %s: %s', (line, after, outcome) => {
    const result = jsonOf(`encounter ${line}`, scratch({ 'Characters.csv': roster }));
    const attributes = result.characters.map(({ strength, skill }) => `${strength}/${skill}`);
    expect([attributes.join(' '), result.outcome]).toEqual([after, outcome]);
  });

  it.each([
    ['22/14 10/11', 1, 'undecided'],
    ['22/14 10/11 --rounds 3', 3, 'undecided'],
    ['22/14 10/11 --rounds all', 14, 'stalemate'],
    ['12/12 12/12 --rounds all', 1, 'stalemate'],
    ['1/1 50/30 --rounds 9', 1, 'death'],
  ])('%s plays %i rounds from seed 42: %s', (line, count, outcome) => {
    expect(jsonOf(`encounter ${line} --seed 42`)).toMatchObject({ rounds: { length: count }, outcome });
  });

  it('shows its working round by round, and reads no roster for typed characters', () => {
    const text = textOf('encounter A:22/14 B:10/11 --rolls 6,2', scratch({ 'Characters.csv': 'damaged' }));
    expect(text).toContain(
      'Round 1:  A throws 6.\n    Strength modifier: 22 − 10 = 12; 12 ÷ 5 = 2.4, down to 2.\n    Skill modifier: 14 − 11 = 3;',
    );
    expect(text).toContain(
      'Round 1:  B throws 2.  A wins the round.\n    A: strength 22 + 2 = 24; skill 14 + 0 = 14.\n    B: strength 10 − 2 = 8;',
    );
  });
});

describe('match', () => {
  it('takes a shot with a face, and a bare face as Bat', () => {
    expect(jsonOf('match A B --overs 1 --wickets 1 --rolls SLOG:6,block:1,out,lbw,bat:4,4')).toMatchObject({
      rolls: 'slog:6,block:1,out,lbw,4,4',
      players: [
        { name: 'A', runs: 7, wickets: 1, balls: 3 },
        { name: 'B', runs: 8, wickets: 0, balls: 2 },
      ],
      winner: 'B',
    });
  });

  it('is five overs and three wickets between perfect players by default', () => {
    expect(textOf('match --seed 7')).toContain('Player 1 (perfect) v Player 2 (perfect), 5 overs, 3 wickets');
  });

  it('has a steady side always Bat', () => {
    const text = textOf('match A B --overs 1 --seed 7 --play steady,perfect');
    expect(text).not.toMatch(/^A, .*(Slog|Block)/m);
    expect(text).toMatch(/^B, .*Slog/m);
  });
});
