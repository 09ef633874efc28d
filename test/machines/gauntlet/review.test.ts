import { describe, expect, it } from 'vitest';
import { playPerfectly } from '../../../machines/gauntlet/perfect.ts';
import { bestChoices, reviewOf } from '../../../machines/gauntlet/review.ts';
import { choicesOnOffer, choose, isFinished, rollTurn } from '../../../machines/play/session.ts';
import { exactly } from '../support/chances.ts';
import { anyPicks, between, forAll } from '../support/properties.ts';
import { fiveGates, played, roadOf, seeded } from './support.ts';

describe('the review', () => {
  it('names the costliest choice first, with the best in its place', () => {
    const review = reviewOf(played(roadOf('1/0 1/2 1/0', '1/10'), 'recruit:2 foe:1 1 3 theirs 2 stand'));
    expect(review.costly).toMatchObject([
      { played: { word: 'theirs' }, best: { choice: { word: 'mine' } }, cost: exactly(0.5) },
    ]);
    // The last move was no decision, since nothing else could be chosen.
    expect([bestChoices(review), review.decisions]).toEqual([2, 3]);
  });

  it('charges a weaker recruit to play, and not to luck', () => {
    const review = reviewOf(played(roadOf('13/14 22/10 10/22', ...fiveGates), 'recruit:1'));
    expect(review.chances).toEqual([0.825725024, 0.685646824].map(exactly));
    expect(review).toMatchObject({ luck: 0, cost: expect.closeTo(0.825725024 - 0.685646824, 8) });
  });

  it('finds no fault in perfect play', () => {
    expect(reviewOf(playPerfectly(seeded(4)))).toMatchObject({ costly: [], cost: 0 });
  });

  it('accounts for the whole result as the opening chance, luck and play', () => {
    const start = seeded(5);
    forAll(
      anyPicks(60).chain((picks) => between(0, 2).map((recruit) => [recruit, ...picks])),
      (picks) => {
        let now = start;
        for (let move = 0; !isFinished(now); move++) {
          const offered = choicesOnOffer(now);
          now =
            offered.length > 0 ? choose(now, offered[(picks[move] ?? 0) % offered.length]) : rollTurn(now);
        }
        const { chances, luck, cost, costly } = reviewOf(now);
        expect(chances).toHaveLength(now.log.length + 1);
        expect(chances[0] + luck - cost).toBeCloseTo(now.state.matches('through') ? 1 : 0, 9);
        expect(costly.map((each) => each.cost)).toEqual(
          costly.map((each) => each.cost).sort((one, other) => other - one),
        );
      },
      20,
    );
  });
});
