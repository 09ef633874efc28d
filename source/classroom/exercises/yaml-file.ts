import * as v from 'valibot';
import { isMap, isNode, isScalar, LineCounter, parseDocument, visit, type YAMLError } from 'yaml';
import { FileError } from '../../storage/file-error.ts';
import { readProse } from './text-file.ts';

/** The keys and the places in lists that lead to one value. */
type Keys = readonly unknown[];

export interface YamlFile<Values> {
  readonly values: Values;
  /** Makes an error that names the file, and the line of this value. */
  faultAt(keys: Keys, cause: string): FileError;
}

const quoting = 'Put "straight quotes" round text that has a colon in it or starts with a symbol';

function causeOf({ code, message }: YAMLError): string {
  if (code === 'TAB_AS_INDENT') return 'is indented with a tab. Use spaces';
  if (code === 'DUPLICATE_KEY') return 'repeats a key';
  if (code === 'BLOCK_AS_IMPLICIT_KEY')
    return `has a spare colon, or the next line is indented too far. ${quoting}`;
  return `is not YAML (${message}). Check its indent and its brackets. ${quoting}`;
}

function explain({ type, expected, input, message, path }: v.BaseIssue<unknown>): string {
  const key = path?.map((step) => step.key).findLast((each) => typeof each === 'string');
  const subject = key === undefined ? 'it' : `"${key}"`;
  if (expected === 'never') return `${subject} is not a key here. ${message}`;
  if (input === undefined) return `${subject} is missing`;
  return type === 'string' ? `${subject} must be text. ${quoting}` : `${subject} ${message}`;
}

export function keysOf<Entries extends v.ObjectEntries>(entries: Entries) {
  const names = Object.keys(entries).join(', ');
  return v.pipe(
    v.custom<object>(
      (value) => value instanceof Object && !Array.isArray(value),
      `must hold lines of the form "key: value". The keys are: ${names}`,
    ),
    v.strictObject(entries, `The keys are: ${names}`),
  );
}

/** Every value is read as text, so that `n`, `no` and `04` stay as they were typed. */
export function readYaml<Values>(path: string, schema: v.GenericSchema<unknown, Values>): YamlFile<Values> {
  const lineCounter = new LineCounter();
  const text = readProse(path);
  const document = parseDocument(text, { schema: 'failsafe', lineCounter, prettyErrors: false });
  const faultFrom = (offset: number, cause: string) =>
    new FileError(path, cause, lineCounter.linePos(Math.min(offset, text.trimEnd().length)).line);

  function offsetOf(keys: Keys): number {
    if (keys.length === 0) return 0;
    const parent = document.getIn(keys.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && key.value === keys.at(-1))?.key
      : document.getIn(keys, true);
    return isNode(node) && node.range ? node.range[0] : offsetOf(keys.slice(0, -1));
  }
  const faultAt = (keys: Keys, cause: string) => faultFrom(offsetOf(keys), cause);

  const [error] = [...document.errors, ...document.warnings];
  if (error) throw faultFrom(error.pos[0], causeOf(error));
  visit(document, {
    Alias(_, { range }) {
      throw faultFrom(range?.[0] ?? 0, `has a value that starts with *. ${quoting}`);
    },
    // A key with nothing after it counts as left out.
    Pair: (_, { value }) => (isScalar(value) && !value.value ? visit.REMOVE : undefined),
  });
  const parsed = v.safeParse(schema, document.toJS() ?? {});
  if (parsed.success) return { values: parsed.output, faultAt };
  // A later version explains unknown keys, and a misspelt key explains a missing one.
  const [first] = parsed.issues;
  const unknown = parsed.issues.find(({ expected }) => expected === 'never');
  const issue = first.path?.[0].key === 'version' ? first : (unknown ?? first);
  throw faultAt(issue.path?.map(({ key }) => key) ?? [], explain(issue));
}
