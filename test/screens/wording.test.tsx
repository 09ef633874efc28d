import { stripVTControlCharacters } from 'node:util';
import { describe, expect, it } from 'vitest';
import { playPerfectly } from '../../machines/gauntlet/perfect.ts';
import { sum } from '../../machines/lists.ts';
import { wordsOf } from '../../machines/play/words.ts';
import { roomForSidebarTitle } from '../../source/components/frame.tsx';
import { ballMark } from '../../source/games/cricket/pitch.tsx';
import { ChanceChart } from '../../source/games/gauntlet/chance-chart.tsx';
import { commentary } from '../../source/games/gauntlet/commentary.ts';
import { gauntletHelp } from '../../source/games/gauntlet/help.ts';
import { roadInWords } from '../../source/games/gauntlet/spoken.ts';
import { gauntletText } from '../../source/games/gauntlet/text.ts';
import { seriesScore } from '../../source/screens/game/series-text.ts';
import { summaryOf } from '../../source/screens/save-summary.ts';
import { draw } from '../components/draw.tsx';
import { played as playedRun, roadOf, seeded } from '../machines/gauntlet/support.ts';
import { cardAfter, cricketPlan, encounterPlan, played } from '../machines/support/games.ts';

describe('the Gauntlet', () => {
  const after = (words) => playedRun(roadOf('12/9 12/9 12/9', '13/10'), `recruit:1 foe:1 ${words}`);

  it.each([
    ['6 1', /^You .*: 13\/10 loses 1\.$/, '13/10 loses 1: strength 13 to 12.'],
    ['1 2 mine 6', /^Skill well spent! 13\/10 loses 1\.$/, '13/10 loses 1: strength 13 to 12.'],
    ['1 6 stand', /^13\/10 bites: you lose 1\.$/, 'Asha loses 1: strength 11 to 14.'],
  ])('says who lost strength after %s', (words, comment, announcement) => {
    expect(commentary(after(words))).toMatch(comment);
    expect(gauntletText.narrate(after(words)).cells).toContain(announcement);
  });

  it('has a cost beside its prize, and no price', () => {
    const words = [...roadInWords(seeded(2).state.context), ...gauntletHelp].join(' ');
    expect(words).toContain('cost 2, prize 4');
    expect(words).not.toContain('price');
  });

  it('charts a run over as many rounds as its fights had', () => {
    const session = playPerfectly(seeded(2));
    const rounds = sum(session.state.context.wins.map(({ round }) => round - 1));
    expect(draw(<ChanceChart session={session} />, 70, 10).join('\n')).toContain(` ${rounds} rounds`);
  });
});

it.each([
  ['out', '?'],
  ['out not-out', '·'],
  ['out lbw', 'W'],
])('the ball after "%s" is marked %s', (rolls, mark) => {
  expect(stripVTControlCharacters(ballMark(cardAfter(rolls).innings[0].balls.last))).toBe(mark);
});

it.each([
  ['Asha', 0, 1, 'Level 0–0, 1 drawn'],
  ['Asha', 1, 1, 'Asha leads 1–0, 1 drawn'],
  ['Player 1', 1, 1, 'Player 1 1–0, 1 drawn'],
  ['Alexandria Ray', 1, 0, 'Alexandria Ray 1–0'],
  ['Alexandria Ray', 10, 10, expect.stringMatching(/^A.*….*y 10–0, 10 drawn$/)],
])('a series of %s with %i won and %i drawn fits its border at 80×24', (name, games, draws, title) => {
  const session = played({ ...cricketPlan, setup: { names: [name, 'Ben'] } });
  const room = roomForSidebarTitle({ width: 80, height: 24 });
  const series = [...Array(games).fill(name), ...Array(draws).fill(undefined)];
  const score = seriesScore(series, session, room);
  expect(score).toEqual(title);
  expect(score.length).toBeLessThanOrEqual(room);
});

describe('the saved list', () => {
  const summary = (session) =>
    summaryOf({ path: 'game.json', text: '', save: { ...session, events: wordsOf(session) } });

  it('has no full stop after a result', () => {
    expect(summary(played(encounterPlan('20/12', '3/2'), '2 1')).result).toBe(
      'Ben is dead. Asha wins after 1 round',
    );
  });

  it.each([
    [{}, []],
    [{ day: '2027-03-09' }, ['daily 2027-03-09']],
    [{ day: '2027-03-09', practice: true }, ['daily, practice']],
    [{ perfect: true }, ['perfect play']],
  ])('marks a run with %j as %j', (setup, marks) => {
    expect(summary(seeded(2, { name: 'Asha', ...setup })).standing).toEqual(['Asha 0 of 5 gates', ...marks]);
  });

  it('counts no choice as a roll', () => {
    const session = playPerfectly(seeded(2));
    expect(summary(session).rolls).toBe(wordsOf(session).match(/(?<=,)\d/g).length);
  });
});
