import { describe, expect, it } from 'vitest';
import { InputError } from '../../machines/input.ts';
import { worksheet } from '../../source/classroom/commands/worksheet.ts';
import { scratch } from '../support/scratch.ts';

const sheetsOf = async (task, options = {}) =>
  (await worksheet([task], { seed: 1, pupils: '3', ...options })).json.sheets;
const questionsOf = async (task) => (await sheetsOf(task)).flatMap(({ questions }) => questions);
const tasks = ['characters', 'encounter', 'cricket'];

async function pageOf(task, names = 'Asha\nBen\n') {
  const folder = scratch({ 'class.txt': names });
  await worksheet([task], { seed: 1, names: folder.path('class.txt'), out: [folder.path('sheets.html')] });
  return folder.read('sheets.html');
}

describe.each(tasks)('the worksheets for %s', (task) => {
  it('differ for each pupil, and stay the same when a pupil is added', async () => {
    const sheets = await sheetsOf(task);
    expect(new Set(sheets.map(({ questions }) => JSON.stringify(questions))).size).toBe(3);
    expect((await sheetsOf(task, { pupils: '4' })).slice(0, 3)).toEqual(sheets);
  });

  it('are blank on the page, with every answer in the key that follows', async () => {
    const sections = (await pageOf(task)).split('<section class="').slice(1);
    expect(sections.map((section) => section.split('"')[0])).toEqual(['sheet', 'sheet', 'key', 'key']);
    const blanks = sections.map((section) =>
      Array.from(section.matchAll(/<td class="blank"[^>]*>([^<]*)/g), ([, answer]) => answer),
    );
    expect(blanks[0].length).toBeGreaterThan(30);
    expect(blanks[0]).toEqual(blanks[2].map(() => ''));
    expect(blanks[2]).not.toContain('');
    expect(sections.map((section) => section.includes('class="working"'))).toEqual([
      false,
      false,
      true,
      true,
    ]);
  });

  it('fit 80 columns as text, with the key last', async () => {
    const lines = (await worksheet([task], { seed: 1, pupils: '2' })).text();
    expect(lines.filter(({ length }) => length > 80)).toEqual([]);
    expect(lines.findLastIndex((line) => line.includes('___'))).toBeLessThan(
      lines.indexOf('Answer key. Sheet 1, seed 1'),
    );
  });
});

describe('the answers', () => {
  it('of characters follow the formula', async () => {
    for (const {
      throws: [a, b, c, d],
      answer,
    } of await questionsOf('characters')) {
      expect(answer).toEqual({ strength: 10 + Math.floor(a / b), skill: 10 + Math.floor(c / d) });
    }
  });

  it('of encounters follow the rules', async () => {
    for (const { characters, throws, answer } of await questionsOf('encounter')) {
      const after = (side, attribute) => {
        const modifier = Math.floor(Math.abs(characters[0][attribute] - characters[1][attribute]) / 5);
        return Math.max(
          0,
          characters[side][attribute] + Math.sign(throws[side] - throws[1 - side]) * modifier,
        );
      };
      const expected = (side) => ({
        strength: after(side, 'strength'),
        skill: after(side, 'skill'),
        alive: after(side, 'strength') > 0,
      });
      expect(answer).toEqual([expected(0), expected(1)]);
    }
  });

  it('of cricket are what the game gives for the same rolls', async () => {
    for (const { names, rolls, slots, answer } of (await sheetsOf('cricket'))[0].questions) {
      const folder = scratch({
        'HiScores.txt': slots.map(({ name, score }) => `${name},${score}\n`).join(''),
      });
      const game = folder.json('cricket', ...names, '--rolls', rolls);
      expect(answer).toEqual({
        runs: game.players.map(({ runs }) => runs),
        winner: game.winner,
        slots: game.slots,
      });
    }
  });
});

it("a pupil's name stays text on the page, which needs no other file", async () => {
  const page = await pageOf('encounter', '<script>alert(1)</script>\nBen');
  expect(page).toContain('&#60;script&#62;alert(1)');
  expect(page).not.toMatch(/<script|<link|src=|url\(/);
});

it.each([
  ['dice', {}, 'Choose from: characters, encounter, cricket'],
  ['cricket', { pupils: '0' }, '--pupils must be a whole number from 1 to 500'],
  ['cricket', { pupils: '2', names: 'class.txt' }, 'not both'],
  ['cricket', { out: ['HiScores.txt'] }, 'must end in .html'],
])('worksheet %s with %j is a wrong call', async (task, options, message) => {
  await expect(worksheet([task], options)).rejects.toThrow(InputError);
  await expect(worksheet([task], options)).rejects.toThrow(message);
});

it('a file that cannot be read or written is named, and nothing is left behind', async () => {
  const folder = scratch({ 'taken.html/note': '', 'year.txt': 'Sam\n'.repeat(501) });
  const call = (options) => worksheet(['characters'], options);
  await expect(call({ names: folder.path('none.txt') })).rejects.toThrow(
    'none.txt: cannot be read: no such file',
  );
  await expect(call({ names: folder.path('year.txt') })).rejects.toThrow(
    'has 501 names, and the limit is 500',
  );
  await expect(call({ out: [folder.path('none/a.html')] })).rejects.toThrow('its folder does not exist');
  await expect(call({ out: [folder.path('taken.html')] })).rejects.toThrow('it is a folder');
  expect(folder.list()).toEqual(['taken.html', 'year.txt']);
});
