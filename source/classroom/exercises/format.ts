import filenamify from 'filenamify';
import * as v from 'valibot';
import { constructs } from '../../../machines/classroom/constructs.ts';
import { tasks } from '../../../machines/classroom/tasks/index.ts';
import { printable } from '../../storage/file-error.ts';
import { keysOf } from './yaml-file.ts';

// These are the stored forms of exercise.yaml and course.yaml, which docs/exercises.md describes.

const limits = { tests: 20, runsOfTest: 20, dataFiles: 20 };

const isSafeName = (name: string) => filenamify(name) === name && !/^[-. ]/.test(name);

/** `check` gives these words another meaning, or a pupil's Workshop has folders of these names. */
const reserved = ['all', 'course', 'workshop', 'dice-workshop', ...tasks.map(({ name }) => name)];

export function faultInName(name: string): string | undefined {
  if (reserved.includes(name.toLowerCase()) || /^old-\d+$/i.test(name))
    return `"${name}" has another meaning in this program, so an exercise needs another name`;
  return name && isSafeName(name) ? undefined : `"${name}" is not safe as a folder's name on every system`;
}

const version = v.optional(v.literal('1', 'must be 1. A later version needs a later Dice Pavilion'));
const line = v.pipe(
  v.string(),
  v.transform((text) => printable(text.replace(/\s+/g, ' ').trim())),
  v.nonEmpty('is empty'),
);
const hint = v.pipe(
  v.string(),
  v.transform((text) => text.trimEnd().replace(/[^\n]+/g, printable)),
);
/** YAML takes curly quotes for part of the text, so they would be typed into the program. */
const exact = v.pipe(
  v.string(),
  v.regex(/^(?![“”„‘’])/, 'has curly quotes. Use "straight" ones'),
  v.regex(/^.*$/, 'must keep each item to one line'),
);
const fileName = v.pipe(exact, v.check(isSafeName, 'must be the plain name of a file, with no folder'));

const listOf = <Item extends v.GenericSchema>(item: Item, sample: string, most = 1000) =>
  v.pipe(v.array(item, `must be a list, such as ${sample}`), v.maxLength(most, `has over ${most} items`));

const runs = '[["4", "y"], ["6", "n"]], with a list of replies for each run';
const test = keysOf({
  // Screens and pages add their own full stop after a rule.
  rule: v.pipe(
    line,
    v.regex(/\p{L}/u, 'must be a sentence'),
    v.transform((text) => text.replace(/\.$/, '')),
  ),
  type: v.optional(listOf(listOf(exact, runs), runs, limits.runsOfTest)),
  hint: v.optional(hint),
});

export const exerciseFormat = keysOf({
  version,
  about: v.optional(line),
  minutes: v.optional(v.pipe(v.string(), v.regex(/^[1-9]\d{0,2}$/, 'must be from 1 to 999'), v.toNumber())),
  file: v.optional(v.pipe(fileName, v.regex(/.\.py$/, 'must end in .py'))),
  data: v.optional(listOf(fileName, '[scores.txt]', limits.dataFiles)),
  words: v.optional(listOf(v.pipe(exact, line), '[win, lose]')),
  uses: v.optional(listOf(v.picklist(constructs, `must name one of: ${constructs.join(', ')}`), '[for]')),
  tests: v.optional(listOf(test, '"- rule: The total is shown"', limits.tests)),
  hints: v.optional(listOf(hint, 'lines that each start with "- "')),
  like: v.optional(fileName),
  judge: v.optional(line),
  ideas: v.optional(v.record(v.string(), hint, 'must hold lines of the form "rule: hint"')),
  edits: v.optional(listOf(keysOf({ find: v.string(), replace: v.optional(v.string(), '') }), '"- find: 6"')),
});
export type ExerciseKeys = v.InferOutput<typeof exerciseFormat>;

const unit = keysOf({ title: line, exercises: v.optional(listOf(exact, '[first, second]'), []) });
export const courseFormat = keysOf({ version, units: listOf(unit, '"- title: Loops"') });
