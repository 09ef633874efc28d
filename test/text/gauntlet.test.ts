import { afterEach, describe, expect, it, vi } from 'vitest';
import { playPerfectly } from '../../machines/gauntlet/perfect.ts';
import { reviewOf } from '../../machines/gauntlet/review.ts';
import { lessonOf, reviewInWords, shareLine } from '../../source/games/gauntlet/review-text.ts';
import { today } from '../../source/text/dates.ts';
import { played, roadOf, seeded } from '../machines/gauntlet/support.ts';

afterEach(() => vi.useRealTimers());

it('today is the local date, up to the last minute of the day', () => {
  vi.setSystemTime(new Date(2027, 2, 9, 23, 59));
  expect(today()).toBe('2027-03-09');
  vi.setSystemTime(new Date(2027, 2, 10, 0, 0));
  expect(today()).toBe('2027-03-10');
});

describe('the end of a run', () => {
  it('tells luck from play, names the costly choice and draws a lesson', () => {
    const session = played(roadOf('1/2 1/2 1/2', '1/10'), 'recruit:1 foe:1 1 3 stand');
    expect(reviewInWords(session.state.context, reviewOf(session))).toEqual([
      'The choices cost more than the dice did.',
      'The best play gets through 7 times in 10.',
      'Your dice were unlucky.',
      '2 of your 3 choices were the best.',
      'Gate 1, round 1: you chose to let it stand, and it was better to throw mine again.',
      'Pay to throw again when it really matters.',
    ]);
  });

  it('tells a player who paid too soon to save the skill', () => {
    const session = played(roadOf('12/2 12/2 12/2', '12/10'), 'recruit:1 foe:1 1 2 mine 1');
    expect(lessonOf(reviewOf(session))).toBe('Save your skill for throws that would kill.');
  });

  it('has a line to share only for a first attempt, which names nobody on the road', () => {
    const session = playPerfectly(seeded(2, { name: 'Asha', day: '2027-03-09' }));
    const run = session.state.context;
    expect(shareLine(run, reviewOf(session))).toBe('Gauntlet 2027-03-09 ●●●●● 5/5, 100% best picks');
    expect(shareLine({ ...run, practice: true }, reviewOf(session))).toBeUndefined();
  });
});
