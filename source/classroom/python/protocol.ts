import * as v from 'valibot';
import type { TextFile } from '../../../machines/classroom/marking/program.ts';
import { verdicts } from '../../../machines/classroom/marking/result.ts';

// The child reads one Job a line, as JSON on its standard input, and answers each with one Reply a line.

export interface Job {
  readonly task: string;
  /** The files that could be the answer to the task, likeliest first. */
  readonly mains: readonly string[];
  readonly files: readonly TextFile[];
}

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
});

export const replySchema = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({
    type: v.literal('marked'),
    main: text,
    marks: v.object({ verdict, summary: text, checks: listOf(check) }),
  }),
]);
export type Reply = v.InferOutput<typeof replySchema>;
export type Marked = Extract<Reply, { type: 'marked' }>;
