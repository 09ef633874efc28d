import * as v from 'valibot';
import type { Example, Texts } from '../../../machines/classroom/course.ts';
import { verdicts } from '../../../machines/classroom/result.ts';
import type { Source } from '../../../machines/classroom/source.ts';
import type { Moves } from '../../../machines/classroom/workshop/trial.ts';

// The child reads one job a line, as JSON on its standard input, and answers each with one Reply a line.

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

/** A model answer is run on its own tests, to tell its author what will be checked. */
export interface StudyJob {
  readonly study: Example;
}

export type AnyJob = Job | TrialJob | StudyJob;

const verdict = v.picklist(verdicts);
const text = v.string();
const listOf = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.readonly());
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

const trial = v.object({
  lines: listOf(v.object({ kind: v.picklist(['output', 'throw', 'note']), text, reply: text })),
  dropped: v.number(),
  faces: listOf(v.number()),
  pause: v.variant('type', [
    v.object({ type: v.literal('reply'), prompt: text }),
    v.object({ type: v.literal('face'), sides: v.number() }),
    v.object({ type: v.literal('end'), text, isFault: v.boolean() }),
  ]),
});

export const replySchema = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({
    type: v.literal('marked'),
    marks: v.object({ verdict, summary: text, checks: listOf(check) }),
  }),
  v.object({ type: v.literal('tried'), trial }),
  v.object({
    type: v.literal('studied'),
    study: v.object({ problem: text, shows: listOf(text), unreached: listOf(v.number()) }),
  }),
]);
export type Reply = v.InferOutput<typeof replySchema>;
