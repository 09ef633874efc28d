import type { Example } from '../../../../machines/classroom/course.ts';
import { at, range } from '../../../../machines/lists.ts';
import { isBroken, judgeRuns } from '../../runs/broken-runs.ts';
import type { Program } from '../../runs/program.ts';
import { askedIn } from '../../runs/prompts/steps.ts';
import { allShowing, type Dice, oneApart, seeded } from './dice.ts';
import { vocabularyOf } from './facts.ts';
import { drawsIn, type Inputs, type Manner, type Played, play, repliesText, trusting } from './playing.ts';
import { linesOf, type ShownLine, type Value, type Vocabulary, valuesIn } from './values.ts';

/** One run of the model answer. */
export interface AnswerRun extends Inputs {
  readonly rule: string;
  /** With `equal` dice, it cannot matter which throw is used for what. */
  readonly faces: 'equal' | 'one apart' | 'mixed';
  readonly manner: Manner;
  readonly run: Played;
  readonly lines: readonly ShownLine[];
  readonly vocabulary: Vocabulary;
  readonly values: readonly Value[];
}

/** Its message says why no program can be marked against an answer. */
export class Unusable extends Error {}

type Test = Pick<AnswerRun, 'rule' | 'replies'>;

const mostThrows = 300;
const everyPrompt: Manner = { mostThrows, aside: () => undefined };
const butPauses: Manner = { mostThrows, aside: (_, isIgnored) => (isIgnored ? '' : undefined) };

function runAnswer(
  answer: Program,
  { words }: Example,
  inputs: Test & Inputs,
  faces: AnswerRun['faces'],
): AnswerRun {
  // A test may or may not list an empty reply for each of the answer's pauses.
  const whole = play(answer, inputs, everyPrompt);
  const manner = askedIn(whole.steps).length > inputs.replies.length ? butPauses : everyPrompt;
  const run = manner === everyPrompt ? whole : play(answer, inputs, manner);
  if (isBroken(run))
    throw new Unusable(`With ${repliesText(run.taken)}: ${judgeRuns(trusting(answer), [run]).got}`);
  if (drawsIn(run).some(({ sides, kind }) => sides === 1 && kind === 'other'))
    throw new Unusable('It uses chance in a way that the marker cannot choose. Use randint or choice.');
  const lines = linesOf(run);
  const typed = [...(inputs.earlier?.replies ?? []), ...run.taken];
  const vocabulary = vocabularyOf(
    answer.code,
    words,
    typed,
    linesOf({ ...run, files: [...(run.given ?? []), ...run.files] }),
  );
  return {
    ...inputs,
    replies: run.used,
    faces,
    manner,
    run,
    lines,
    vocabulary,
    values: valuesIn(lines, vocabulary),
  };
}

function whyUnused({ replies }: Test, { ending, steps, taken }: Played): string {
  const [start, last] = [`With ${repliesText(replies)}`, askedIn(steps).at(-1)];
  if (ending.type === 'finished') return `${start}, it ends without asking for "${replies[taken.length]}".`;
  if (last && last.reply === undefined) return `${start}, it runs out of replies at "${last.text.trim()}".`;
  return `${start}, it never ends: it was stopped after ${mostThrows} throws.`;
}

/** Every pupil's program is run on each case. So each kind of dice has a budget, which a long game uses up sooner. */
const [budget, costOfRun] = [200, 8];
const mostFruitless = 12;

/** Chooses the dice for each test: the lowest, the highest, other equal faces, and then seeded ones. */
export function findCases(answer: Program, example: Example) {
  const tests = example.tests.flatMap(({ rule, replies }) =>
    replies.map((typed) => ({ rule, replies: typed })),
  );
  const cases = new Map<string, AnswerRun>();
  const [seen, lacking, spent] = [new Set<string>(), new Set(tests), { equal: 0, mixed: 0, 'one apart': 0 }];
  const attempt = (test: Test, faces: AnswerRun['faces'], dice: Dice) =>
    runAnswer(answer, example, { ...test, dice }, faces);

  /** A run is kept if it shows a new value. One whose dice need more replies than its test has is passed over. */
  function keep(test: Test, found: AnswerRun, isWanted = false): boolean {
    const { run, values, faces } = found;
    const key = JSON.stringify([test.rule, found.replies, drawsIn(run), run.given]);
    if (run.ending.type !== 'finished') return false;
    const outcome = values.flatMap(({ kind, meanings }) => (kind === 'word' ? meanings : []));
    const shown = values.map(({ blank, neighbours, text }) =>
      [test.rule, outcome, blank, neighbours.nth, text].join(),
    );
    const isFirst = run.taken.length === test.replies.length && lacking.delete(test);
    if (cases.has(key)) return false;
    if (!isWanted && !isFirst && (spent[faces] >= budget || shown.every((each) => seen.has(each))))
      return false;
    for (const each of shown) seen.add(each);
    spent[faces] += costOfRun + run.thrown;
    cases.set(key, found);
    return true;
  }

  const lowest = tests.map((test) => attempt(test, 'equal', allShowing(1)));
  for (const [index, test] of tests.entries()) keep(test, at(lowest, index), true);
  const random = tests.filter((_, index) => at(lowest, index).run.thrown > 0);
  const sides = Math.max(0, ...lowest.flatMap(({ run }) => drawsIn(run).map((draw) => draw.sides)));
  // A number that is typed may be a guess at the throw.
  const guessesIn = ({ replies }: Test) =>
    replies.map(Number).filter((face) => Number.isInteger(face) && face > 1 && face < sides);
  for (const test of random)
    for (const face of [Infinity, ...guessesIn(test)])
      keep(test, attempt(test, 'equal', allShowing(face)), true);
  spent.equal = 0;
  const testFor = (turn: number) => at(random, turn % random.length);
  for (const face of range(Math.max(0, Math.min(sides, 100) - 2), 2))
    if (spent.equal < budget) keep(testFor(face), attempt(testFor(face), 'equal', allShowing(face)));
  let seed = 0;
  for (let lastKept = 0; random.length > 0 && spent.mixed < budget && seed - lastKept < mostFruitless; seed++)
    if (keep(testFor(seed), attempt(testFor(seed), 'mixed', seeded(seed)), seed < 4)) lastKept = seed;

  const unreached = new Set(answer.code.statementLines);
  const reachesMore = (found: AnswerRun) => {
    const { reached } = play(
      answer,
      { ...found, replies: found.run.taken },
      { ...found.manner, isTraced: true },
    );
    return [...reached].filter((line) => unreached.delete(line)).length > 0;
  };
  // Tracing is slow, so it starts with one run for each wording, and stops once every line has been reached.
  const wordingOf = ({ lines }: AnswerRun) =>
    [...new Set(lines.map(({ text }) => text.replace(/\d/g, '')))].join();
  const wordings = new Map([...cases.values()].map((each) => [wordingOf(each), each]));
  for (const each of new Set([...wordings.values(), ...cases.values()]))
    if (unreached.size > 0) reachesMore(each);
  for (const later of range(random.length > 0 ? 5 * mostFruitless : 0, seed)) {
    if (unreached.size + lacking.size === 0) break;
    const found = attempt(testFor(later), 'mixed', seeded(later));
    keep(
      testFor(later),
      found,
      found.run.ending.type === 'finished' && unreached.size > 0 && reachesMore(found),
    );
  }
  for (const test of lacking) throw new Unusable(whyUnused(test, at(lowest, tests.indexOf(test)).run));

  const first = at(tests, 0);
  for (const nth of range(random.length > 0 ? 4 : 0))
    keep(testFor(0), attempt(testFor(0), 'one apart', oneApart(nth)), true);
  // A second run tells a program that replaces its file from one that adds to it.
  const writer = [...cases.values()].findLast(({ run }) => run.files.length > 0);
  const earlier = writer && { replies: writer.replies, dice: writer.dice };
  if (earlier)
    keep(first, runAnswer(answer, example, { ...first, dice: allShowing(2), earlier }, 'equal'), true);
  return { found: [...cases.values()], unreached: [...unreached] };
}
