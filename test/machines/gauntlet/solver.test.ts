import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { d6 } from '../../../machines/dice/numbered.ts';
import { gauntlet } from '../../../machines/gauntlet/game.ts';
import { bestOption, chanceOf, optionsAt, recruitChances } from '../../../machines/gauntlet/odds.ts';
import { playPerfectly } from '../../../machines/gauntlet/perfect.ts';
import { sum } from '../../../machines/lists.ts';
import { feed, stepsSince } from '../../../machines/play/session.ts';
import { isSoak } from '../../support/soak.ts';
import { exactly } from '../support/chances.ts';
import { between, forAll } from '../support/properties.ts';
import { fiveGates, played, roadOf, seeded } from './support.ts';

const faces = [1, 2, 3, 4, 5, 6];
const average = (chanceFor) => sum(faces.map(chanceFor)) / 6;

function remembered(work) {
  const known = new Map();
  return (...values) => {
    const key = values.join();
    if (!known.has(key)) known.set(key, work(...values));
    return known.get(key);
  };
}

/** Tries every die and every choice, with none of the game's code. It gives a fight up after 24 rounds. */
function bruteForce({ recruits: [hero], gates }) {
  const fifth = (points) => Math.floor(points / 5);
  const atGate = (gate, purse) =>
    gate === gates.length
      ? 1
      : Math.max(
          ...gates[gate].map((foe, side) => inRound(gate, side, 1, hero.strength, foe.strength, purse)),
        );
  const inRound = remembered((gate, side, round, mine, theirs, purse) => {
    const foe = gates[gate][side];
    if (theirs <= 0) return atGate(gate + 1, purse + fifth(foe.strength));
    if (mine <= 0 || round > 24) return 0;
    const stake = Math.max(fifth(Math.abs(mine - theirs)), round);
    const landed = remembered((one, other, left) => {
      const change = Math.sign(one - other) * stake;
      const stand = inRound(gate, side, round + 1, mine + change, theirs - change, left);
      const paid = left - fifth(foe.skill);
      if (one > other || paid < 0) return stand;
      return Math.max(
        stand,
        average((face) => landed(face, other, paid)),
        average((face) => landed(one, face, paid)),
      );
    });
    return average((one) => average((other) => landed(one, other, purse)));
  });
  return atGate(0, hero.skill);
}

describe('the solver', () => {
  it('matches the exact figures', () => {
    expect(recruitChances(roadOf('12/2 12/10', '12/15'))).toEqual([0.5, 0.869924518].map(exactly));
    expect(recruitChances(roadOf('13/14 22/10 10/22', ...fiveGates))).toEqual(
      [0.685646824, 0.683927918, 0.825725024].map(exactly),
    );
  });

  it('matches brute force on tiny roads', () => {
    const written = (strength, skill) => fc.tuple(strength, skill).map((both) => both.join('/'));
    const foe = written(between(1, 9), between(5, 19));
    const gate = fc.tuple(foe, foe).map((foes) => foes.join(' '));
    const roads = fc.tuple(
      written(between(1, 7), between(0, 5)),
      fc.array(gate, { minLength: 1, maxLength: 2 }),
    );
    forAll(
      roads,
      ([hero, gates]) => {
        const road = roadOf(hero, ...gates);
        expect(recruitChances(road)[0]).toBeCloseTo(bruteForce(road), 11);
      },
      isSoak ? 40 : 4,
    );
  });

  it('works in hundreds of small steps, and keeps what it has done', () => {
    const { state } = seeded(1);
    const first = gauntlet.solver.steps(state)[Symbol.iterator]();
    for (let step = 0; step < 100; step++) first.next();
    const left = [...gauntlet.solver.steps(state)].length;
    expect(left).toBeGreaterThan(500);
    expect([...gauntlet.solver.steps(seeded(1).state)].length).toBe(left + 100);
    expect([...gauntlet.solver.steps(state)]).toEqual([]);
  });
});

describe('the coach', () => {
  it('gives a chance that is the average over the next die, or that of the best choice', () => {
    for (const seed of [2]) {
      for (const step of stepsSince(playPerfectly(seeded(seed)), -1).slice(0, -1)) {
        const thrown = (face) => chanceOf(feed({ ...step, dice: 'real' }, d6.sides[face - 1]).state.context);
        expect(chanceOf(step.state.context)).toBeCloseTo(
          bestOption(step.state)?.chance ?? average(thrown),
          12,
        );
      }
    }
  });

  it('gives the chance that each choice leaves', () => {
    // One point each, so any round that is not tied ends it. The purse pays for one throw.
    const { state } = played(roadOf('1/2', '1/10'), 'recruit:1 foe:1 1 3');
    expect(optionsAt(state).map(({ choice, chance }) => [choice.word, chance])).toEqual([
      ['stand', 0],
      ['mine', exactly(3 / 6 + 0.5 / 6)],
      ['theirs', exactly(0.5 / 6)],
    ]);
  });

  it("throws the hero's own die again when both are as good", () => {
    expect(bestOption(played(roadOf('1/2', '1/10'), 'recruit:1 foe:1 2 5').state).choice.word).toBe('mine');
  });
});
