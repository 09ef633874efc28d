import { clampUnlessZero } from '../chance.ts';
import { d6 } from '../dice/numbered.ts';
import { isDeadAt } from '../roster/character.ts';
import { changedBy, type EncounterSetup, isStalemateAt, strengthModifier, swingOf } from './rules.ts';

/** `first` and `second` hold each fighter's chance to kill or, in a simulation, their count of kills. */
export interface Endings {
  first: number;
  second: number;
  stalemate: number;
}

export const noEndings = (): Endings => ({ first: 0, second: 0, stalemate: 0 });

export function endingAt(first: number, second: number, suddenDeath: boolean): keyof Endings | undefined {
  if (isDeadAt(second)) return 'first';
  if (isDeadAt(first)) return 'second';
  return isStalemateAt(first, second, suddenDeath) ? 'stalemate' : undefined;
}

export const largestWorkedStrength = (suddenDeath: boolean) => (suddenDeath ? 200 : 1000);

const allSwings = d6.sides.flatMap((first) => d6.sides.map((second) => swingOf(first.face, second.face)));
const swings = [...new Set(allSwings)].map((swing) => ({
  swing,
  chance: allSwings.filter((each) => each === swing).length / allSwings.length,
}));

/** An encounter can last any number of rounds, so the sum stops once only this much chance is undecided. */
const negligible = 1e-14;

/** The odds are `undefined` if the strengths are so large that working them out would hold up the keyboard. */
export function encounterOdds(
  { fighters, suddenDeath }: EncounterSetup,
  roundsPlayed = 0,
): Endings | undefined {
  const [{ strength: first }, { strength: second }] = fighters;
  const ended = endingAt(first, second, suddenDeath);
  if (ended) return { ...noEndings(), [ended]: 1 };
  if (Math.max(first, second) > largestWorkedStrength(suddenDeath)) return undefined;

  // While both live, their strengths keep the same total, so the first's strength identifies the position.
  const total = first + second;
  const odds = noEndings();
  let positions = new Float64Array(total);
  positions[first] = 1;
  for (let round = roundsPlayed + 1, undecided = 1; undecided > negligible; round++) {
    const next = new Float64Array(total);
    undecided = 0;
    for (let strength = 1; strength < total; strength++) {
      const reached = positions[strength];
      if (!reached) continue;
      const modifier = strengthModifier(strength, total - strength, suddenDeath, round);
      for (const { swing, chance } of swings) {
        const after = changedBy(strength, swing * modifier);
        const ending = endingAt(after, total - after, suddenDeath);
        if (ending) {
          odds[ending] += reached * chance;
        } else {
          next[after] = (next[after] ?? 0) + reached * chance;
          undecided += reached * chance;
        }
      }
    }
    positions = next;
  }
  for (const ending of ['first', 'second', 'stalemate'] as const)
    odds[ending] = clampUnlessZero(odds[ending]);
  return odds;
}
