import { expect, it } from 'vitest';
import { noBests } from '../../machines/play/bests.ts';
import { momentsInWords } from '../../source/games/cricket/moment-words.ts';
import { matchPlan, played } from '../machines/support/games.ts';

it.each([
  ['out caught', /^A golden duck for \w+: /],
  ['6 out caught out caught', /^The new batter is out for a golden duck\.$/],
])("a match's duck after %s is the batter's, not the side's", (rolls, words) => {
  const { context } = played(matchPlan({ overs: 1, wickets: 3 }), rolls).state;
  expect(momentsInWords(['goldenDuck'], context, noBests)).toMatch(words);
});
