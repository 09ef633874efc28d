import { describe, expect, it } from 'vitest';
import { charactersScheme as characters } from '../../../source/marker/judges/characters/judge.ts';
import { slips } from '../../../source/marker/judges/characters/slips.ts';
import { diceScheme as dice } from '../../../source/marker/judges/dice/judge.ts';
import { encounterScheme as encounter } from '../../../source/marker/judges/encounter/judge.ts';
import { marked } from './function-programs.ts';

const passes = { verdict: 'pass', fails: [] };

describe('the dice judge', () => {
  const roller = (score) => (io) => {
    do {
      const sides = Number(io.input('Which die: 4, 6 or 12? '));
      if ([4, 6, 12].includes(sides)) io.print(sides, 'sided dice thrown, score', score(io.roll, sides));
    } while (io.input('Again? y/n ') === 'y');
  };

  it('passes a fair die, however its faces are drawn', () => {
    expect(
      marked(
        dice,
        roller((roll, sides) => sides + 1 - roll(sides)),
      ),
    ).toEqual(passes);
  });

  it('names the face that never comes', () => {
    expect(
      marked(
        dice,
        roller((roll, sides) => roll(Math.min(sides, 11))),
      ).fails,
    ).toMatchObject([
      {
        name: 'dice',
        case: 'You choose the 12-sided die',
        slip: 'The 12-sided die can never score 12.',
      },
    ]);
  });
});

describe('the characters judge', () => {
  const maker =
    (round, keep = (lines) => lines) =>
    (io) => {
      const attribute = () => 10 + round(io.roll(12) / io.roll(4));
      io.save(
        keep([1, 2].map((nth) => `${io.input(`Name ${nth}: `)},${attribute()},${attribute()}`)).join('\n'),
      );
    };

  it('passes a program that shows nothing, but stores it all', () => {
    expect(marked(characters, maker(Math.floor))).toEqual(passes);
  });

  it('gives the smallest case of a wrong rounding', () => {
    expect(marked(characters, maker(Math.ceil)).fails).toMatchObject([
      {
        name: 'formula',
        case: 'The d12 shows 1 and the d4 shows 2',
        expected: '10',
        got: '11',
        slip: 'The division is rounded up, not down.',
        transcript: expect.stringContaining('[file out.txt]\nImogen,11,11'),
      },
    ]);
  });

  it.each(slips)('gives a wrong formula its own hint and no other: %s', (hint, formula) => {
    const program = (io) => {
      const attribute = () => formula(io.roll(12), io.roll(4));
      const line = (nth) => `${io.input(`Name ${nth}: `)} strength ${attribute()} skill ${attribute()}`;
      io.save([1, 2].map(line).join('\n'));
    };
    expect(marked(characters, program).fails).toMatchObject([{ name: 'formula', slip: hint }]);
  });

  it('fails a file with one character in it', () => {
    expect(
      marked(
        characters,
        maker(Math.floor, (lines) => lines.slice(1)),
      ).fails,
    ).toMatchObject([{ name: 'file', got: '2 of the 4 values' }]);
  });
});

describe('the encounter judge', () => {
  const fight =
    ({ skillFrom = 'skill', isDead = (strength) => strength <= 0, shows = true, showsThrows = true }) =>
    (io) => {
      const [one, other] = [1, 2].map((nth) => ({
        skill: Number(io.input(`Player ${nth} skill: `)),
        strength: Number(io.input(`Player ${nth} strength: `)),
      }));
      const modifier = (attribute) => Math.floor(Math.abs(one[attribute] - other[attribute]) / 5);
      // Player two throws first, and a death has none of the usual words.
      const [second, first] = [io.roll(6), io.roll(6)];
      if (showsThrows) io.print(`Player 1 rolls ${first}\nPlayer 2 rolls ${second}`);
      const swing = Math.sign(first - second);
      for (const [index, each] of [one, other].entries()) {
        const sign = index === 0 ? swing : -swing;
        const strength = each.strength + sign * modifier('strength');
        if (shows)
          io.print(`Player ${index + 1}:`, strength, Math.max(0, each.skill + sign * modifier(skillFrom)));
        io.print(isDead(strength) ? 'Off to Valhalla' : 'Nobody has died here');
      }
    };

  it('learns who throws first, and what a death looks like', () => {
    expect(marked(encounter, fight({}))).toEqual(passes);
  });

  it('is unsure of hidden throws that seem swapped, since the lower one may be winning', () => {
    expect(marked(encounter, fight({ showsThrows: false }))).toEqual({ verdict: 'unsure', fails: [] });
  });

  it('says where a modifier came from', () => {
    expect(marked(encounter, fight({ skillFrom: 'strength' })).fails).toMatchObject([
      { name: 'skill', slip: 'The skill modifier was worked out from strength.' },
    ]);
  });

  it('finds a survivor at exactly 0', () => {
    expect(marked(encounter, fight({ isDead: (strength) => strength < 0 })).fails).toMatchObject([
      { name: 'death', case: expect.stringContaining('a death at exactly 0'), expected: 'Character 2 dies' },
    ]);
  });

  it('is unsure when the new values are not shown', () => {
    expect(marked(encounter, fight({ shows: false }))).toEqual({ verdict: 'unsure', fails: [] });
  });
});
