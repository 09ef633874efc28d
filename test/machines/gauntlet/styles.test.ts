import { expect, it } from 'vitest';
import { d6 } from '../../../machines/dice/numbered.ts';
import { createStream, rollDie } from '../../../machines/dice/stream.ts';
import { recruitChances } from '../../../machines/gauntlet/odds.ts';
import { rollRoad } from '../../../machines/gauntlet/road.ts';
import * as rules from '../../../machines/gauntlet/rules.ts';
import { range, sum } from '../../../machines/lists.ts';
import { isSoak } from '../../support/soak.ts';

// How often simple ways of playing get through. docs/rules.md gives these figures for GAUNTLET_ROADS=300.

const roadCount = Number(process.env.GAUNTLET_ROADS ?? 8);
const runsEach = 100;

const styles = {
  never: () => false,
  whenBehind: ({ dice }) => dice[0] < dice[1],
  toEscapeDeath: (fight) => rules.isLost(rules.ifItStands(fight)),
};

/** Always takes the weaker foe, and throws again whichever die is likelier to turn the round. */
function getsThrough(start, pays, stream) {
  let run = start;
  while (!rules.isComplete(run) && !rules.hasFallen(run)) {
    if (!run.fight) {
      const [one, other] = rules.foesAhead(run);
      run = rules.challenge(run, other.strength < one.strength ? 1 : 0);
    } else if (!rules.landedDice(run.fight)) {
      run = rules.landDie(run, rollDie(d6, stream).face);
    } else if (rules.mayThrowAgain(run) && pays(run.fight)) {
      run = rules.payToThrowAgain(run, sum(run.fight.dice) <= 7 ? rules.heroSide : rules.foeSide);
    } else {
      run = rules.letStand(run);
    }
  }
  return rules.isComplete(run);
}

it.runIf(isSoak)(
  'choices matter: careless play seldom gets through, and perfect play mostly does',
  { timeout: 0 },
  () => {
    const stream = createStream(1);
    const shares = { never: 0, whenBehind: 0, toEscapeDeath: 0, perfect: 0 };
    for (const seed of range(roadCount, 1)) {
      const road = rollRoad(seed);
      const chances = recruitChances(road);
      const start = rules.keepRecruit(
        rules.startRun({ name: 'Asha', road }),
        chances.indexOf(Math.max(...chances)),
      );
      shares.perfect += Math.max(...chances) / roadCount;
      for (const [style, pays] of Object.entries(styles)) {
        shares[style] +=
          range(runsEach).filter(() => getsThrough(start, pays, stream)).length / (runsEach * roadCount);
      }
    }
    if (process.env.GAUNTLET_ROADS) console.log(shares);
    for (const [style, share] of Object.entries({
      never: 0.03,
      whenBehind: 0.15,
      toEscapeDeath: 0.6,
      perfect: 0.75,
    })) {
      expect(Math.abs(shares[style] - share), style).toBeLessThan(share < 0.1 ? 0.02 : 0.08);
    }
  },
);
