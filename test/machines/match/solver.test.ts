import { describe, expect, it } from 'vitest';
import { bothSides, range, type Side, sum } from '../../../machines/lists.ts';
import { openingChance } from '../../../machines/match/odds.ts';
import { shots } from '../../../machines/match/rules.ts';
import { Solver, solverFor } from '../../../machines/match/solver.ts';
import { exactly } from '../support/chances.ts';

const faces = {
  block: [0, 0, 0, 1, 1, 2],
  bat: [0, 1, 2, 4, 6, 'OUT'],
  slog: [4, 4, 6, 6, 'OUT', 'OUT'],
} as const;

/** A second opinion, written from the rules alone: it tries every face of every die. */
function bruteForce(overs: number, wicketsEach: number) {
  const known = new Map<string, number>();

  function after(shot: keyof typeof faces, side: Side, balls: number, wickets: number, lead: number): number {
    const outcomes = faces[shot].map((face) =>
      face === 'OUT'
        ? (chance(side, balls - 1, wickets, lead) + 3 * chance(side, balls - 1, wickets - 1, lead)) / 4
        : chance(side, balls - 1, wickets, lead + face),
    );
    return sum(outcomes) / 6;
  }

  function chance(side: Side, balls: number, wickets: number, lead: number): number {
    if (side === 1 && lead > 0) return 1;
    if (balls === 0 || wickets === 0) {
      if (side === 0) return 1 - chance(1, 6 * overs, wicketsEach, -lead);
      return lead === 0 ? 0.5 : 0;
    }
    const key = [side, balls, wickets, lead].join();
    const best = known.get(key) ?? Math.max(...shots.map((shot) => after(shot, side, balls, wickets, lead)));
    known.set(key, best);
    return best;
  }

  return { chance, after };
}

/** Every position with a ball to face. */
function positions(overs: number, wickets: number) {
  const balls = 6 * overs;
  return bothSides.flatMap((batting) =>
    range(balls, 1).flatMap((ballsLeft) => {
      const leads = batting === 0 ? range(6 * (balls - ballsLeft) + 1) : range(6 * balls + 1, -6 * balls);
      return range(wickets, 1).flatMap((wicketsLeft) =>
        leads.map((lead) => ({ batting, ballsLeft, wicketsLeft, lead })),
      );
    }),
  );
}

describe('the solver', () => {
  it.each([
    [1, 2, 0.487224177],
    [5, 3, 0.457322867],
    [20, 10, 0.47553262],
  ])('gives the first side of %i overs and %i wickets a chance of %d', (overs, wickets, chance) => {
    expect(openingChance({ overs, wickets })).toEqual(exactly(chance));
  });

  it.each([
    [1, 1],
    [1, 10],
    [2, 2],
  ])('agrees with brute force everywhere in %i overs and %i wickets', (overs, wickets) => {
    const [solver, brute] = [new Solver({ overs, wickets }), bruteForce(overs, wickets)];
    const errors = positions(overs, wickets).flatMap((position) => {
      const place = [position.batting, position.ballsLeft, position.wicketsLeft, position.lead] as const;
      return [
        solver.chance(position) - brute.chance(...place),
        ...shots.map((shot) => solver.chanceAfter(shot, position) - brute.after(shot, ...place)),
      ];
    });
    expect(Math.max(...errors.map(Math.abs))).toBeCloseTo(0, 12);
  });

  it('can be left half way, and finishes when it is asked for a chance', () => {
    const solver = new Solver({ overs: 1, wickets: 2 });
    for (const _ of range(8)) solver.step();
    expect(solver.solved).toBe(false);
    expect(solver.chance({ batting: 0, ballsLeft: 6, wicketsLeft: 2, lead: 0 })).toEqual(
      exactly(0.487224177),
    );
    expect(solver.solved).toBe(true);
  });

  it('is reused until the format changes', () => {
    const solver = solverFor({ overs: 1, wickets: 2 });
    expect(solverFor({ overs: 1, wickets: 2 })).toBe(solver);
    expect(solverFor({ overs: 1, wickets: 3 }).format).toEqual({ overs: 1, wickets: 3 });
    expect(solverFor({ overs: 2, wickets: 3 }).format).toEqual({ overs: 2, wickets: 3 });
  });
});
