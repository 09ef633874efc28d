import { describe, expect, it } from 'vitest';
import { key } from '../support/pty.mjs';
import { scratch } from '../support/scratch.ts';
import { back, into, letGo, openApp, panelText } from './app.ts';

const header = 'name,strength,skill\n';
const withRoster = (rows: string) => scratch({ 'Characters.csv': header + rows });

describe('Roll a die', () => {
  it.each([4, 6, 12])('throws a d%i as the command does, in the exact sentence', async (sides) => {
    const folder = scratch();
    const { scores } = folder.json('roll', `${sides}`, '--times', '3', '--seed', '9');
    const app = await openApp(folder, ['--seed', '9']);
    const screen = await app.press(`o${sides}\r  `, `d${sides}: 3 throws`);
    expect(screen).toContain(`${sides} sided dice thrown, score ${scores.at(-1)} `);
    expect(screen).toContain(`│ ${scores.toReversed().join(' ')}  `);
    expect(screen).toContain(`${Math.round(100 / sides)}%  `);
  });

  it.each(['7', '10'])('refuses %s sides', async (sides) => {
    const app = await openApp(scratch());
    expect(await app.press(`o${sides}`, `4, 6 or 12 sides, not "${sides}"`)).toContain('0 throws');
  });

  it('picks a die with the arrows', async () => {
    const app = await openApp(scratch());
    expect(await app.press(`o${key.left}${key.left} `, 'd4: 1 throw')).toContain('❯ 4 sides');
  });
});

describe('Create characters', () => {
  it('shows the working of real dice, and stores both', async () => {
    const folder = scratch();
    const app = await openApp(folder);
    await app.press(`${into.realCharacters}13\r`, 'from 1 to 12, not "13"', 'd12: 13');
    await app.press(`${key.backspace}1\r5`, 'No such face on the d4');
    await app.press('4', '11 ÷ 4 = 2.75, down to 2; 10 + 2 = 12', 'low strength');
    await app.press('12\r11\r43\r1', 'Stored in ./data/Characters.csv', 'huge skill');
    expect(folder.read('data/Characters.csv')).toBe(`${header}Asha,12,22\nBen,10,13\n`);
    await app.press('u3', /Ben +10\/11/);
    expect(folder.read('data/Characters.csv')).toBe(`${header}Asha,12,22\nBen,10,11\n`);
  });

  it('rolls what the command rolls, and goes straight on to an encounter', async () => {
    const folder = scratch();
    const { characters } = folder.json('characters', 'Asha', 'Ben', '--seed', '7');
    const app = await openApp(folder, ['--seed', '7']);
    await app.press('n1Asha\rBen\r      ', 'Stored in');
    expect(folder.json('characters').characters).toEqual(characters);
    await app.press('e\r\r', 'Round 1', /strength .* 11 │/, /skill .* 18 │/);
  });

  it.each([
    ['y', 'asha,1,1\n', 'Asha,22,22\nBen,22,22\n'],
    ['n', 'asha,1,1\n', 'asha,1,1\nBen,22,22\n'],
  ])('replaces a stored character only after a yes: %s', async (answer, before, after) => {
    const folder = withRoster(before);
    const app = await openApp(folder);
    await app.press(`${into.realCharacters}${'12\r1'.repeat(4)}`, 'Replace asha 1/1 in the roster?');
    await app.press(answer, 'e encounter');
    expect(folder.read('Characters.csv')).toBe(header + after);
  });

  it('takes them out of the roster again when their last roll is undone', async () => {
    const folder = withRoster('Cy,1,1\n');
    const app = await openApp(folder);
    await app.press(`${into.realCharacters}${'1\r1'.repeat(4)}`, 'Stored in');
    await app.press('u'.repeat(8), "Next: Asha's strength", '1 character');
    expect(folder.json('characters').characters).toEqual([{ name: 'Cy', strength: 1, skill: 1 }]);
  });

  it('starts with an empty field after a d12 is undone', async () => {
    const app = await openApp(scratch());
    await app.press(`${into.realCharacters}11\ru5\r4`, '5 ÷ 4');
  });

  it('names on the way out a character that a busy roster kept from coming back', async () => {
    const folder = withRoster('Asha,12,13\n');
    const app = await openApp(folder, [], { columns: 120 });
    await app.press('n3dy', 'Asha is deleted.');
    folder.write('Characters.csv.elsewhere-1-a.lock', '');
    await app.press('uu', 'Waiting for the file');
    await app.press('q');
    expect(await app.exited).toMatchObject({ exitCode: 0 });
    expect(app.screen).toContain('Asha 12/13 was not brought back');
  });

  it('shows the roster in a replay', async () => {
    const folder = scratch();
    folder.json('characters', 'Asha', 'Ben', '--seed', '7', '--save');
    const app = await openApp(folder);
    expect(await app.press(`${into.saves}\r${key.end}`, 'roll 8 of 8', '2 characters')).toMatch(
      /Ben +15\/17/,
    );
  });

  it('stores them though Ctrl+C comes while the last dice tumble', async () => {
    const folder = scratch();
    const app = await openApp(folder, ['--seed', '7']);
    await app.press(`n1Asha\rBen\r    ${key.ctrlC}`);
    await app.exited;
    expect(folder.read('data/Characters.csv')).toBe(`${header}Asha,11,18\nBen,15,17\n`);
  });

  it('deletes a character after a yes', async () => {
    const folder = withRoster('Asha,12,13\nBen,0,4\n');
    const app = await openApp(folder);
    await app.press('n3jd', /Ben +0 +4 dead/, 'Delete Ben from the roster?');
    await app.press('n', 'd delete');
    expect(folder.read('Characters.csv')).toContain('Ben');
    await app.press('dy', 'Ben is deleted.');
    expect(folder.read('Characters.csv')).toBe(`${header}Asha,12,13\n`);
    await app.press('dy', 'Asha is deleted.');
    await app.press('uu', 'Ben is back.');
    expect(folder.read('Characters.csv')).toBe(`${header}Asha,12,13\nBen,0,4\n`);
  });

  it('scrolls a roster of 10,000 without rotating it, and filters by any letter or digit', async () => {
    const rows = Array.from({ length: 10_000 }, (_, nth) => `${nth % 2 ? 'Jack' : 'Hero'} q${nth},12,13\n`);
    const app = await openApp(withRoster(rows.join('')));
    await app.press(`n3${key.up}${'j'.repeat(30)}`, '❯ Hero q30 ', '31 of 10,000');
    await app.press(`${key.end}${key.down}`, '❯ Jack q9999', '10,000 of 10,000');
    await app.press(`/jack q123${key.down}\r`, '❯ Jack q1231', '2 of 6 with "jack q123"');
    expect(await app.press(key.esc, '1 of 10,000')).toContain('❯ Hero q0 ');
  });
});

describe('Encounter', () => {
  it('shows the odds, then the differences, modifiers, throws and changes of each round', async () => {
    const app = await openApp(scratch());
    await app.press(into.encounter('22/14', '10/11'), /Asha kills +25%/, /Ben kills +0%/, /Stalemate +75%/);
    expect(panelText(await app.press('62', 'Asha wins the round'))).toContain(
      'Difference 22 − 10 = 12 14 − 11 = 3 Modifier 12 ÷ 5 = 2.4 3 ÷ 5 = 0.6 down to 2 down to 0 ' +
        'Asha 22 + 2 = 24 14 + 0 = 14 Ben 10 − 2 = 8 11 − 0 = 11',
    );
    await app.press('33', 'Round 2', 'A tie changes nothing');
    await app.press('uuuu', 'Round 1', /Asha kills +25%/);
  });

  it('ends at a death, with the skill floor, and stores the outcome after a yes', async () => {
    const folder = withRoster('Asha,20,12\nBen,3,1\nCy,0,9\n');
    const app = await openApp(folder);
    await app.press(`e2${key.end}\r`, 'Cy is dead and cannot fight again');
    await app.press(
      `${key.home}\r${letGo}\r1221 `,
      'Ben is dead',
      '3 − 3 = 0',
      /1 − \d+ = −\d/,
      'stopped at 0',
    );
    await app.press('w', 'Replace Asha 20/12 and Ben 3/1');
    await app.press('y', 'Stored in');
    expect(folder.read('Characters.csv')).toBe(`${header}Asha,23,14\nBen,0,0\nCy,0,9\n`);
  });

  it('takes a stored outcome back out of the roster when its round is undone', async () => {
    const folder = withRoster('Asha,22,14\nBen,10,11\n');
    const strengths = () => folder.json('characters').characters.map(({ strength }) => strength);
    const app = await openApp(folder);
    await app.press(`e2\r${letGo}\r1261wy`, 'Stored in');
    expect(strengths()).toEqual([24, 8]);
    await app.press('u', 'roll for Ben');
    expect(strengths()).toEqual([22, 10]);
  });

  it('starts the picker on a living character', async () => {
    const app = await openApp(withRoster('Ghost,0,1\nAsha,22,14\nShade,0,1\nBen,10,11\n'));
    await app.press('e2', '❯ Asha');
    await app.press('\r', '❯ Ben');
  });

  it('shows the odds at set-up, and offers sudden death when a stalemate is certain', async () => {
    const app = await openApp(scratch());
    expect(
      await app.press('e1Asha\r22\r14\rBen\r10\r11\r', /Asha kills +25%/, /Asha kills +66%/),
    ).not.toContain('certain');
    await app.press(
      `${back(2)}20\r\r`,
      'Classic rules: a certain stalemate',
      '❯ 2  Sudden death: someone will win',
      /Stalemate +100%/,
    );
  });

  it('ends with its outcome, a rematch and, in a large window, the log of rounds', async () => {
    const app = await openApp(scratch(), [], { columns: 200, rows: 55 });
    const screen = await app.press(
      `${into.encounter('20/12', '3/2')}3321`,
      'Asha won in 2 rounds',
      /Round 2 +threw 2 +23\/14 +threw 1 +0\/0/,
      /Round 1 +threw 3 +20\/12 +threw 3 +3\/2/,
      /Start +20\/12 +3\/2/,
    );
    expect(screen).not.toContain('How it will end');
    await app.press('r', 'How it will end', 'Asha leads 1–0');
  });

  it('explains a stalemate, plays on, and offers sudden death from the present attributes', async () => {
    const app = await openApp(scratch());
    const screen = await app.press(`${into.encounter('12/25', '12/10')}51`, 'd sudden death');
    expect(panelText(screen)).toContain('Stalemate: the strengths differ by less than 5, so nobody can die.');
    await app.press('51', 'Round 2', '28 + 4 = 32');
    await app.press('d61612261', 'Round 4, sudden death', 'raised to 4', '15 + 4 = 19', '9 − 4 = 5');
  });

  it('says that it stored the outcome only once it has', async () => {
    const app = await openApp(withRoster('Asha,12,12\nBen,12,12\n'));
    expect(await app.press(`e2\r${letGo}\r1261`, 'Press d to settle it')).not.toContain('Stored');
    await app.press('w', 'Stored in');
  });

  it('plays what the command plays from the same seed', async () => {
    const folder = scratch();
    const { rolls, rounds } = folder.json('encounter', '40/14', '10/11', '--rounds', 'all', '--seed', '5');
    const app = await openApp(folder, ['--seed', '5']);
    await app.press(
      into.encounter('40/14', '10/11', 'virtual') + ' '.repeat(rounds.length),
      /is dead|Stalemate:/,
    );
    expect(folder.json('replay').rolls).toBe(rolls);
  });

  it('plays on where the odds are not worked out', async () => {
    const app = await openApp(scratch());
    await app.press(into.encounter('9999/0', '5000/0'), 'Odds are not worked out');
    expect(await app.press('12', 'Ben wins the round')).toContain('9999 − 999 = 9000');
    expect(await app.press('61'.repeat(4), 'Round 5', 'Asha wins the round')).toMatch(
      /Asha +\d{5} \+ \d+ = \d{5} +0 \+ 0 = 0/,
    );
  });

  it('refuses a wrong number at its field, and Esc goes back a question', async () => {
    const app = await openApp(scratch());
    await app.press('e1Asha\r0\r', 'Strength must be a whole number', /Strength +0/);
    await app.press(back(1), 'Enter keeps Asha');
    await app.press(back(1), 'Pick two from the roster');
  });
});
