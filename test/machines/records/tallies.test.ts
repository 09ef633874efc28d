import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { battingResult } from '../../../machines/cricket/result.ts';
import { games } from '../../../machines/games.ts';
import { fallenKept, streakOn } from '../../../machines/gauntlet/heroes.ts';
import { playPerfectly } from '../../../machines/gauntlet/perfect.ts';
import { append, emptyHistory } from '../../../machines/history.ts';
import { sum } from '../../../machines/lists.ts';
import { choicesOnOffer, choose, isFinished, rollTurn } from '../../../machines/play/session.ts';
import { inOrderPlayed, personalBest, recordsOf } from '../../../machines/records/book.ts';
import { againstComputers, averageOf, headToHead, lossesOf } from '../../../machines/records/league.ts';
import { cricketPlan, matchPlan, played, playedOut, start } from '../support/games.ts';
import { forAll } from '../support/properties.ts';

const inTurn = (kind, results, dice = 'virtual') =>
  results.map((result, time) => ({
    id: `${kind} ${time}`,
    kind,
    dice,
    time,
    date: result?.endedOn ?? result?.day,
    result,
  }));

function batting(scores, computer?) {
  const innings = Object.entries(scores).map(([name, runs]) => ({
    name,
    runs,
    headStart: 0,
    balls: append(emptyHistory, { face: 6 }),
  }));
  return battingResult({ innings }, [undefined, computer]);
}
const leagueOf = (...results) => recordsOf(inTurn('cricket', results), 'all').tables.cricket;

describe('what a game adds', () => {
  it("is each side's runs and sixes, and the winner", () => {
    const { state } = played(cricketPlan, '6 4 out not-out 6 out lbw 2 out caught');
    expect(games.cricket.records.resultOf(state)).toEqual([
      { name: 'Asha', outcome: 'won', score: 16, counts: { fifties: 0, sixes: 2 } },
      { name: 'Ben', outcome: 'lost', score: 2, counts: { fifties: 0, sixes: 0 } },
    ]);
  });

  it('says how the computer played, and is nothing if it played both sides', () => {
    const resultOf = (...strategies) =>
      games.match.records.resultOf(
        playedOut(start(matchPlan({ overs: 1, wickets: 1 }, ...strategies), 'virtual')).state,
      );
    expect(resultOf(undefined, 'steady').map(({ computer }) => computer)).toEqual([undefined, 'steady']);
    expect(resultOf('steady', 'steady')).toBeUndefined();
  });

  it("is how far a run went, with its date only at the first attempt, and nothing for the program's own", () => {
    const begin = (setup) => start({ game: games.gauntlet, setup: { name: 'Asha', ...setup } }, 'virtual');
    const resultOf = ({ state }) => games.gauntlet.records.resultOf(state);
    function recklessly(run) {
      const choice = choicesOnOffer(run).at(-1);
      return isFinished(run) ? run : recklessly(choice ? choose(run, choice) : rollTurn(run));
    }
    const day = '2027-03-09';
    const run = { name: 'Asha', gates: 5 };
    expect(resultOf(playPerfectly(begin({ day })))).toEqual({ ...run, gatesPassed: 5, day });
    expect(resultOf(recklessly(begin({ day, practice: true })))).toEqual({
      ...run,
      gatesPassed: 0,
      fellTo: 'Drusk the Rat',
    });
    expect(resultOf(playPerfectly(begin({ perfect: true })))).toBeUndefined();
  });
});

describe('a league', () => {
  const league = leagueOf(
    batting({ Asha: 50, Ben: 49 }),
    batting({ Ben: 7, asha: 7 }),
    batting({ Cy: 3, ASHA: 120 }),
    batting({ Ben: 9, Asha: 0 }),
  );

  it('tallies a player under any capitals, with the latest spelling', () => {
    expect(league[0]).toMatchObject({
      ...{ name: 'Asha', games: 4, wins: 2, draws: 1, total: 177, best: 120 },
      counts: { fifties: 2, sixes: 4 },
      form: [50, 7, 120, 0],
      outcomes: ['won', 'drawn', 'won', 'lost'],
      bands: [2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1],
    });
    expect(averageOf(league[0])).toBe(44.25);
    expect(league.map(({ name, counts }) => [name, counts.fifties])).toEqual([
      ['Asha', 2],
      ['Ben', 0],
      ['Cy', 0],
    ]);
  });

  it('takes an accent to be the same however it is encoded', () => {
    expect(leagueOf(batting({ Zoë: 1, Ben: 2 }), batting({ 'ZOE\u0308': 1, Ben: 2 }))).toHaveLength(2);
  });

  it("has each pair once, from the leader's side", () => {
    expect(headToHead(league)).toEqual([
      { name: 'Asha', opponent: 'Ben', games: 3, wins: 1, draws: 1 },
      { name: 'Asha', opponent: 'Cy', games: 1, wins: 1, draws: 0 },
    ]);
  });

  it('keeps the computers out of the table, and apart from a person of the same name', () => {
    const mixed = leagueOf(
      batting({ Asha: 9, Computer: 1 }, 'steady'),
      batting({ Asha: 1, Computer: 9 }, 'perfect'),
      batting({ Asha: 1, steady: 9 }),
    );
    expect(mixed.map(({ name }) => name)).toEqual(['Asha', 'steady']);
    expect(againstComputers(mixed).map(({ opponent, wins }) => [opponent, wins])).toEqual([
      ['perfect', 0],
      ['steady', 1],
    ]);
    expect(headToHead(mixed)).toEqual([{ name: 'steady', opponent: 'Asha', games: 1, wins: 1, draws: 0 }]);
  });

  it('balances, whatever the order of the files and however often they are copied', () => {
    const pairs = fc.shuffledSubarray(['Asha', 'Ben', 'Cy', 'constructor'], { minLength: 2, maxLength: 2 });
    const game = fc
      .tuple(pairs, fc.nat(3), fc.nat(3))
      .map(([[one, other], first, second]) => batting({ [one]: first, [other]: second }));
    forAll(fc.array(game), (results) => {
      const all = inTurn('cricket', results);
      const table = recordsOf(inOrderPlayed([...all.toReversed(), ...all]), 'all').tables.cricket;
      expect(table).toEqual(leagueOf(...results));
      expect(sum(table.map(({ wins }) => wins))).toBe(sum(table.map(lossesOf)));
      expect(sum(headToHead(table).map(({ games }) => games))).toBe(results.length);
    });
  });

  it("tells real dice apart, and gives a player's best with either", () => {
    const both = [
      ...inTurn('cricket', [batting({ Asha: 5, Ben: 1 })]),
      ...inTurn('cricket', [batting({ Asha: 80, Ben: 1 })], 'real'),
    ];
    const asha = (filter) => recordsOf(both, filter).tables.cricket[0];
    expect(['all', 'virtual', 'real'].map(asha).map(({ total, realGames }) => [total, realGames])).toEqual([
      [85, 1],
      [5, 0],
      [80, 1],
    ]);
    const book = { all: recordsOf(both, 'all') };
    expect([
      personalBest(book, games.cricket, 'ASHA'),
      personalBest(book, games.cricket, 'Cy'),
      personalBest(book, games.match, 'Asha'),
    ]).toEqual([80, undefined, undefined]);
  });
});

describe('runs', () => {
  const through = (day?) => ({ name: 'Asha', gates: 5, gatesPassed: 5, day });
  const fell = (day?, gatesPassed = 2) => ({ ...through(day), gatesPassed, fellTo: 'Grub the Ogre' });
  const runsOf = (...results) => recordsOf(inTurn('gauntlet', results), 'all').tables.gauntlet;
  const heroOf = (...results) => runsOf(...results).heroes[0];

  it('are counted, with the fallen newest first', () => {
    const { heroes, fallen } = runsOf(fell(undefined, 0), through(), fell());
    expect(heroes).toMatchObject([
      { runs: 3, completions: 1, best: 5, endings: [1, 0, 1, 0, 0, 1], dailies: 0 },
    ]);
    expect(fallen.map(({ gate }) => gate)).toEqual([3, 1]);
    expect(runsOf(...Array(fallenKept + 1).fill(fell())).fallen).toHaveLength(fallenKept);
  });

  it.each([
    ['2027-12-31', '2028-01-01', 2],
    ['2028-02-28', '2028-02-29', 2],
    ['2028-02-29', '2028-03-01', 2],
    ['2027-02-28', '2027-03-01', 2],
    ['2100-02-28', '2100-03-01', 2],
    ['2027-07-31', '2027-08-01', 2],
    ['2028-02-28', '2028-03-01', 1],
    ['2027-08-30', '2027-09-01', 1],
  ])('on %s and %s make a streak of %i', (first, second, streak) => {
    expect(streakOn(second, heroOf(through(second), through(first)))).toBe(streak);
  });

  it('keep a streak until a day is lost or missed', () => {
    const won = [through('2027-03-08'), through('2027-03-09')];
    expect(['2027-03-10', '2027-03-11'].map((today) => streakOn(today, heroOf(...won)))).toEqual([2, 0]);
    const lost = heroOf(...won, fell('2027-03-10'));
    expect([streakOn('2027-03-10', lost), lost.longestStreak]).toEqual([0, 2]);
  });

  it('never mend a streak by ending late, even by a day', () => {
    const late = { ...through('2027-03-09'), endedOn: '2027-03-10' };
    const broken = heroOf(through('2027-03-08'), late);
    expect([streakOn('2027-03-10', broken), broken.dailies]).toEqual([0, 2]);
    const restarted = heroOf(through('2027-03-08'), through('2027-03-10'), late);
    expect([streakOn('2027-03-10', restarted), restarted.longestStreak]).toEqual([1, 1]);
  });

  it("count only a date's first attempt for the streak", () => {
    const hero = heroOf(fell('2027-03-09'), through('2027-03-09'));
    expect(hero).toMatchObject({ runs: 2, completions: 1, dailies: 1, longestStreak: 0 });
  });
});
