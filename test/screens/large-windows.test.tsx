import { expect, it } from 'vitest';
import { dice } from '../../machines/classroom/tasks/dice/task.ts';
import { numberedDice } from '../../machines/dice/numbered.ts';
import { ClassRules } from '../../source/classroom/screens/class-rules.tsx';
import { howToEnter, InningsOdds, ScoreLadder } from '../../source/games/cricket/score-ladder.tsx';
import { bannerOf } from '../../source/screens/dice-banner.tsx';
import { MenuPanel } from '../../source/screens/menu-screen.tsx';
import { draw } from '../components/draw.tsx';

const best = [
  { name: 'Asha', score: 999_999_999_999 },
  { name: 'Ben', score: 45 },
  { name: 'Cara', score: 0 },
];

it('the top scores show all four slots, even in the smallest window', () => {
  const rows = draw(<ScoreLadder best={best} />, 46, 10).filter((row) => /^\d/.test(row));
  expect(rows.map((row) => row.replace(/ +/g, ' '))).toEqual([
    '1 Asha 999999999999',
    '2 Ben 45',
    '3 Cara 0',
    '4 - 0',
  ]);
});

it('the chance of beating a top score is that of a higher innings', () => {
  // An innings is a duck when the wicket, at 1/8 a ball, comes before a score, at 4/6: 3 times in 19.
  expect(draw(howToEnter(best).body, 25, 20).join('\n')).toMatch(/next to none\n45 +1 in 12\n0 +84%/);
});

it("the innings' odds mark the tens that hold a top score", () => {
  expect(
    draw(<InningsOdds best={best} />, 100, 12)
      .at(-2)
      .match(/▸\S+/g),
  ).toEqual(['▸0', '▸40', '▸120+']);
});

it('a class has the share of passes at each rule, and no bar for a rule that was never decided', () => {
  const passing = (...names) => ({ checks: names.map((name) => ({ name, verdict: 'pass' })) });
  const crashed = {
    checks: [
      { name: 'runs', verdict: 'fail' },
      { name: 'dice', verdict: 'unsure' },
      { name: 'score shown', verdict: 'unsure' },
      { name: 'repeats', verdict: 'fail' },
    ],
  };
  const results = [passing('runs', 'dice'), passing('runs'), passing('runs'), crashed];
  expect(draw(<ClassRules task={dice} results={results} />, 40, 8).join('\n')).toMatch(
    /Runs .* 75%\nDice .* 100%\nRepeats .* 0%/,
  );
});

it('one program alone gets no class chart', () => {
  const results = [{ checks: [{ name: 'runs', verdict: 'pass' }] }];
  expect(draw(<ClassRules task={dice} results={results} />, 40, 8)).toEqual(['']);
});

it("a menu keeps still as its entries' pictures change size", () => {
  const entries = ['One', 'Two'].map((label) => ({ label, choose() {} }));
  const pictures = [bannerOf(numberedDice.slice(0, 1)), bannerOf(numberedDice)];
  const banner = { rows: () => 0, picture: null };
  const drawn = [0, 1].map((index) =>
    draw(<MenuPanel menu={{ entries, index }} banner={banner} pictures={pictures} />, 73, 36),
  );
  const [one, other] = drawn.map((rows) => rows.findIndex((row) => row.includes('One')));
  expect(one).toBe(other);
  expect(drawn.map((rows) => rows.filter((row) => row.includes('█')).length)).toEqual([11, 6]);
});
