import { d4, d12 } from '../../../dice/numbered.ts';
import { rollDie, type Stream } from '../../../dice/stream.ts';
import { drawUntil, shuffled } from '../../questions/drawing.ts';
import { type AttributeExample, attributeCases } from './cases.ts';

const attributesOnASheet = 12;

/** Every case gets a question, and the rest of the sheet is filled with other pairs of dice. */
export function attributeQuestions(stream: Stream): AttributeExample[] {
  const draw = () => ({ d12: rollDie(d12, stream).face, d4: rollDie(d4, stream).face });
  const drawn = attributeCases.map(({ fits }) => drawUntil(draw, fits));
  const isNew = (dice: AttributeExample) => !drawn.some(({ d12, d4 }) => d12 === dice.d12 && d4 === dice.d4);
  while (drawn.length < attributesOnASheet) drawn.push(drawUntil(draw, isNew));
  return shuffled(drawn, stream);
}
