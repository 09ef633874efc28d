import { d6 } from '../dice/numbered.ts';
import { rollDie, type Stream } from '../dice/stream.ts';
import { type Endings, endingAt } from './odds.ts';
import { changedBy, type EncounterSetup, strengthModifier, swingOf } from './rules.ts';

/** The tally is changed in place. Skill is left out, since it never affects how an encounter ends. */
export function simulateEncounters(
  setup: EncounterSetup,
  games: number,
  stream: Stream,
  tally: Endings,
): void {
  const { fighters, suddenDeath } = setup;
  for (let game = 0; game < games; game++) {
    let first = fighters[0].strength;
    let second = fighters[1].strength;
    let ending: keyof Endings | undefined;
    for (let round = 1; !ending; round++) {
      const swing = swingOf(rollDie(d6, stream).face, rollDie(d6, stream).face);
      const change = swing * strengthModifier(first, second, suddenDeath, round);
      first = changedBy(first, change);
      second = changedBy(second, -change);
      ending = endingAt(first, second, suddenDeath);
    }
    tally[ending]++;
  }
}
