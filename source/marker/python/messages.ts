import * as v from 'valibot';
import { lineRunSchema } from '../runs/evidence/lines.ts';

const place = { file: v.string(), line: v.number() };

/** What the harness sends. A pupil's code can write to the same device, so nothing is taken on trust. */
export const messageSchema = v.variant('type', [
  v.object({ type: v.literal('prompt'), text: v.string(), places: v.array(v.object(place)) }),
  v.object({
    type: v.literal('draw'),
    sides: v.pipe(v.number(), v.integer(), v.minValue(1)),
    kind: v.picklist(['whole', 'scaled', 'other']),
  }),
  v.object({ type: v.literal('line'), step: lineRunSchema }),
  v.object({ type: v.literal('changes') }),
  // harness/doubt.py is given these back if the program fails.
  v.object({ type: v.literal('note'), text: v.string() }),
  // The program has imported a module whose state the harness cannot put back.
  v.object({ type: v.literal('untidy') }),
  v.object({
    type: v.literal('end'),
    files: v.array(v.object({ name: v.string(), text: v.string() })),
    ending: v.variant('type', [
      v.object({ type: v.literal('finished') }),
      v.object({ type: v.literal('stopped') }),
      v.object({ type: v.literal('limit'), limit: v.literal('memory') }),
      v.object({
        type: v.literal('crash'),
        error: v.string(),
        message: v.string(),
        known: v.optional(v.array(v.string())),
        ...place,
      }),
    ]),
  }),
]);

export type Message = v.InferOutput<typeof messageSchema>;
