import { attributeFrom } from '../../../../machines/characters/rules.ts';
import type { AttributeExample } from '../../../../machines/classroom/tasks/characters/cases.ts';
import { bothSides, countOf, range } from '../../../../machines/lists.ts';
import { isBroken } from '../../runs/broken-runs.ts';
import type { Program } from '../../runs/program.ts';
import { converse, type Plan } from '../../runs/prompts/conversation.ts';
import { findPlan } from '../../runs/prompts/search.ts';
import {
  askedIn,
  fieldsIn,
  type Run,
  type Step,
  textOf,
  throwsIn,
  timesThrown,
} from '../../runs/prompts/steps.ts';
import { markedLines } from '../../runs/reading.ts';
import { typedNames } from '../ocr/character-fields.ts';
import { named, numbered, shownIn } from '../ocr/reading.ts';
import type { Formula } from './slips.ts';

// Runs a program that makes characters, and traces each throw to the numbers that it changes.

/** Two characters, each with a strength and a skill. */
export const valuesWanted = 4;

export type Page = 'screen' | 'file';

/** What the marker has learnt about how to make two characters with one program. */
export interface Maker {
  readonly program: Program;
  readonly plan: Plan;
  /** The run in which every die shows its face from `plainDice`. */
  readonly plain: CharactersRun;
  /** Whether no other replies to the program's questions would get further. */
  readonly triedEveryReply: boolean;
}

/** The names that are typed, and then "character 1" and "character 2". */
const owners = [...typedNames.map(named), ...bothSides.map(numbered)].map(
  (pattern) => new RegExp(pattern, 'g'),
);

/** Some programs write attributes with nothing between them, as in "Imogen1215". */
const parted = (text: string) =>
  text.replace(/(?<![\d.])(?:(?:1\d|2[0-2])(?:\.0)?){2,}(?![\d])/g, (run) =>
    run.replace(/\d\d(?:\.0)?/g, '$& '),
  );

function outputOf(text: string) {
  const lines = markedLines(parted(text), owners);
  return { lines, shown: shownIn(lines) };
}

export const valuesOn = ({ shown }: CharactersRun[Page]) => shown.map(({ value }) => value);
export const namesAskedIn = (steps: readonly Step[]) => countOf(fieldsIn(steps), 'name');

/** How many attributes the dice of a run are enough for. */
export const pairsThrown = ({ run }: CharactersRun) =>
  Math.min(timesThrown(run.steps, 12), timesThrown(run.steps, 4));

/** If each name is typed just before that character's throws, it heads their values as a printed name would. */
function screenOf(steps: readonly Step[]): string {
  const isName = (step: Step) => step.type === 'asked' && step.question.fields.some(({ texts }) => texts);
  const order = steps.map((step) => (isName(step) ? 'n' : step.type === 'drawn' ? 't' : '')).join('');
  const takesTurns = /^(?:nt+){2}$/.test(order);
  const typed = (step: Step) =>
    takesTurns && step.type === 'asked' && isName(step) ? `${step.reply}\n` : '';
  return steps.map((step) => textOf([step]) + typed(step)).join('');
}

type Faces = (sides: number, nth: number) => number | undefined;

/** How many characters a loop has asked to be named. */
const timesNamed = (steps: readonly Step[]) =>
  Math.max(
    0,
    ...askedIn(steps).map(({ question, visit }) => (question.fields.at(-1)?.name === 'name' ? visit + 1 : 0)),
  );

function wantsMore(steps: readonly Step[]): boolean {
  const thrown = throwsIn(steps).length;
  if (timesNamed(steps) >= 2) return thrown === 0;
  return thrown < (namesAskedIn(steps) === 1 ? 6 : 2) * valuesWanted;
}

export function make(program: Program, plan: Plan, faces: Faces) {
  const run = converse(program, plan, {
    topic:
      /creat|generat|\bmake|\bnew\b|\badd\b|attribute|name|strength|skill|character|start|task ?(?:2|two)/,
    count: 2,
    wantsMore,
    face({ sides }, steps) {
      const nth = timesThrown(steps, sides);
      return throwsIn(steps).length < 200 ? (faces(sides, nth) ?? (nth % sides) + 1) : undefined;
    },
  });
  const stored = run.files.map(({ name, text }) => `${name}\n${text}`).join('\n');
  return { run, screen: outputOf(screenOf(run.steps)), file: outputOf(stored) };
}

export type CharactersRun = ReturnType<typeof make>;

/** Every d12 shows the same, and so does every d4. So it does not matter in what order they are thrown. */
export const always =
  ({ d12, d4 }: AttributeExample): Faces =>
  (sides) =>
    sides === 12 ? d12 : sides === 4 ? d4 : undefined;

/** These dice divide exactly, so a program that rounds wrongly still shows which throw it used. */
export const plainDice: AttributeExample = { d12: 4, d4: 2 };
const changedDice = { 12: { d12: 10, d4: 2 }, 4: { d12: 4, d4: 1 } } as const;

export function learnMaker(program: Program) {
  function progressOf(run: Run): number {
    const { shown } = outputOf(run.files.map(({ text }) => text).join('\n'));
    const values = shown.map(({ value }) => value).filter((value) => value > 2);
    const counts = values.map((value) => countOf(values, value));
    // If strength and skill have different formulas, the four values are two pairs. More characters would not help.
    const isWhole = namesAskedIn(run.steps) >= 2 && throwsIn(run.steps).length >= 2 * valuesWanted;
    const stored = Math.max(isWhole ? counts.filter((count) => count >= 2).length : 0, ...counts);
    const share = (count: number, most: number) => Math.min(count, most) / most;
    const names = namesAskedIn(run.steps);
    // With more than two characters, four right values could hide wrong ones, so such a run is no use.
    if (timesNamed(run.steps) > 2) return 0;
    if (stored >= valuesWanted && names !== 1 && !isBroken(run)) return 1;
    const parts =
      share(throwsIn(run.steps).length, 2 * valuesWanted) + share(names, 2) + share(stored, valuesWanted);
    return parts / 4 + (run.ending.type === 'stopped' ? 0 : 0.01);
  }
  return findPlan(program, (plan) => make(program, plan, always({ d12: 11, d4: 1 })).run, progressOf);
}

/**
 * Makes a run for each throw of a die, in which that throw alone is changed. Its `value` is what the formula then gives,
 * or what the program's wrong formula gives if that is what appeared. `follows` says whether that value appeared.
 */
export function traceThrows({ program, plan, plain }: Maker, sides: 4 | 12, slip?: Formula) {
  const changed = changedDice[sides];
  const right = attributeFrom(changed.d12, changed.d4);
  const wrong = slip?.(changed.d12, changed.d4) ?? right;
  return range(Math.min(timesThrown(plain.run.steps, sides), 24)).map((index) => {
    const made = make(program, plan, (size, nth) =>
      always(size === sides && nth === index ? changed : plainDice)(size, nth),
    );
    const isOn = (page: Page, value: number) =>
      countOf(valuesOn(made[page]), value) > countOf(valuesOn(plain[page]), value);
    const found = [right, wrong].find((value) => isOn('screen', value) || isOn('file', value));
    const value = found ?? right;
    return { ...made, dice: changed, value, follows: found !== undefined, isInFile: isOn('file', value) };
  });
}

export type ChangedThrow = ReturnType<typeof traceThrows>[number];

/** The numbers on a page that have the value of the changed throw. */
export const tracedIn = (trace: ChangedThrow, page: Page) =>
  trace[page].shown.filter(({ value }) => value === trace.value);
