import { d6 } from '../../../dice/numbered.ts';
import { rollDie, type Stream } from '../../../dice/stream.ts';
import { bothSides, mapPair } from '../../../lists.ts';
import { between, drawUntil, shuffled } from '../../questions/drawing.ts';
import { roundCases } from './cases.ts';
import type { RoundExample } from './examples.ts';

/** Values up to this can be worked out without a calculator. */
const largestAttribute = 40;

export function roundQuestions(stream: Stream): RoundExample[] {
  const attribute = () => between(stream, 1, largestAttribute);
  const draw = () => ({
    characters: mapPair(bothSides, () => ({ strength: attribute(), skill: attribute() })),
    throws: mapPair(bothSides, () => rollDie(d6, stream).face),
  });
  return shuffled(roundCases, stream).map(({ fits }) => drawUntil(draw, fits));
}
