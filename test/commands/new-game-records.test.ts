import { describe, expect, it, vi } from 'vitest';
import { callPlan } from '../machines/support/call-game.ts';
import { cricketSave, saveOf } from '../support/saves.mjs';
import { scratch } from '../support/scratch.ts';

/** Loads the records' code afresh, as if machines/games.ts had one more line. */
async function withGame(game) {
  vi.resetModules();
  vi.doMock('../../machines/games.ts', async (original) => {
    const allGames = [...(await original()).allGames, game];
    return { allGames, gameNamed: (kind) => allGames.find((each) => each.kind === kind) };
  });
  return {
    ...(await import('../../source/commands/records.ts')),
    ...(await import('../../source/records/pages.ts')),
    ...(await import('../../source/storage/records.ts')),
  };
}

const callSave = (minute, name, events) => saveOf(minute, { game: 'call', setup: { name }, events });
const threeGames = () =>
  scratch({
    'games/finished/1.json': callSave(1, 'Asha', 'heads,4'),
    'games/finished/2.json': callSave(2, 'Ben', 'heads,3'),
    'games/finished/3.json': callSave(3, 'Asha', 'tails,6'),
  });

function bookIn(folder, { readBook }) {
  const reading = readBook(folder.path('games'), { trustsNames: true });
  for (let steps = 0; ; steps++) {
    const { done, value: book } = reading.next();
    if (done) return { book, steps };
  }
}

describe('a new game, by its definition alone,', () => {
  it('has a table, JSON and rows in the spreadsheet', async () => {
    const { records } = await withGame(callPlan.game);
    const folder = threeGames();
    const options = { dice: 'all', dataDir: folder.root, scores: folder.path('HiScores.txt') };
    const { text, json } = await records([], options);
    expect(text().slice(2)).toEqual([
      'Call',
      'Name  Games  Won  Drawn  Lost  Pips  Average  Best  Heads  Real dice  Latest',
      'Asha      2    1      0     1    10      5.0     6      2          2  WL',
      'Ben       1    0      0     1     3      3.0     3      0          1  L',
    ]);
    expect(json.call[0]).toMatchObject({ name: 'Asha', wins: 1, pips: 10, heads: 2, form: [4, 6] });

    await records([], { ...options, out: [folder.path('league.csv')] });
    const [heading, asha] = folder.read('league.csv').split('\r\n');
    expect(heading).toMatch(/,longestStreak,pips,heads$/);
    expect(asha).toBe('Asha,call,2,1,0,1,,6,5,,,2,,,,10,2');
  });

  it('has a page on the screen, with a card and honours in its own words', async () => {
    const program = await withGame(callPlan.game);
    const { all } = bookIn(threeGames(), program).book;
    const page = program.pagesOn('2027-03-09').find(({ title }) => title === 'Call');
    expect(page.rows(all)[0].card().histogram.title).toBe('How often each score came up, in pips');
    expect(page.honours(all)).toEqual([
      ['Best throw: Asha', '6'],
      ['Most pips: Asha', '10'],
      ['Most heads: Asha', '2'],
    ]);
  });

  it('is cached, and is not hidden by a cache from before it had records', async () => {
    const folder = threeGames();
    folder.write('games/finished/cricket.json', cricketSave(4, { Asha: 1, Ben: 2 }));
    expect(bookIn(folder, await withGame({ ...callPlan.game, records: undefined })).book.all.games).toBe(1);
    const program = await withGame(callPlan.game);
    const { book } = bookIn(folder, program);
    expect(book.all.games).toBe(4);
    expect(bookIn(folder, program)).toEqual({ book, steps: 0 });
  });
});
