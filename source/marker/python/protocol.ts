import * as v from 'valibot';
import type { Example, Texts } from '../../../machines/classroom/course.ts';
import { verdicts } from '../../../machines/classroom/result.ts';
import type { Source } from '../../../machines/classroom/source.ts';
import type { Moves } from '../../../machines/classroom/workshop/trial.ts';
import { listOf } from '../../../machines/schemas.ts';

// The child writes "ready", and then answers each line of its input, which is a job, with a line of JSON.

export interface Job extends Source {
  readonly task: string;
  /** If this is given, the program is marked against it and not by one of the judges. */
  readonly example?: Example | undefined;
  /** An exercise's starter and answer show which lines its brief is about. */
  readonly texts?: Texts | undefined;
}

/** The Workshop's Try it runs a program as far as the pupil's moves take it. */
export interface TrialJob extends Source {
  readonly moves: Moves;
  readonly seed: number;
}

/** To `study` a model answer is to run it on its own tests, and tell its author what will be checked. */
export type AnyJob = Job | TrialJob | { readonly study: Example };

const verdict = v.picklist(verdicts);
const text = v.string();
const check = v.object({
  name: text,
  verdict,
  judged: v.boolean(),
  case: text,
  expected: text,
  got: text,
  slip: text,
  transcript: text,
  file: v.nullable(text),
  line: v.nullable(v.number()),
  typed: listOf(v.object({ prompt: text, reply: text })),
  throws: listOf(v.object({ sides: v.number(), face: v.number() })),
  trace: listOf(v.object({ file: text, line: v.number(), changed: v.record(text, text), printed: text })),
  comparison: v.optional(listOf(v.object({ answer: text, program: text, differs: v.boolean() }))),
});

export const marksSchema = v.object({ verdict, summary: text, checks: listOf(check) });

export const trialSchema = v.object({
  lines: listOf(v.object({ kind: v.picklist(['output', 'throw', 'note']), text, reply: text })),
  dropped: v.number(),
  faces: listOf(v.number()),
  pause: v.variant('type', [
    v.object({ type: v.literal('reply'), prompt: text }),
    v.object({ type: v.literal('face'), sides: v.number() }),
    v.object({ type: v.literal('end'), text, isFault: v.boolean() }),
  ]),
});

export const studySchema = v.object({ problem: text, shows: listOf(text), unreached: listOf(v.number()) });
