import type { Example } from '../../../../machines/classroom/course.ts';
import { at, range } from '../../../../machines/lists.ts';
import { isBroken, judgeRuns } from '../../runs/broken-runs.ts';
import type { Program } from '../../runs/program.ts';
import { askedIn } from '../../runs/prompts/steps.ts';
import { allShowing, type Dice, nearly, oneApart, seeded } from './dice.ts';
import { vocabularyOf } from './facts.ts';
import { type Inputs, play, repliesText, sizesIn, trusting } from './playing.ts';
import { valuesIn } from './values.ts';

/** Its message says why no program can be marked against an answer. */
export class Unusable extends Error {}

type Test = Pick<Inputs, 'replies'> & { readonly rule: string };
/** With `equal` dice, it cannot matter which throw is used for what. */
type Faces = 'equal' | 'one apart' | 'mixed';

function runAnswer(answer: Program, { words }: Example, given: Test & Inputs, faces: Faces) {
  // A test may or may not list an empty reply for each of the answer's pauses.
  const whole = play(answer, given);
  const lacksReplies = askedIn(whole.run.steps).length > given.replies.length;
  const inputs: Inputs = lacksReplies
    ? { ...given, aside: (_, isUnused) => (isUnused ? '' : undefined) }
    : given;
  const played = lacksReplies ? play(answer, inputs) : whole;
  if (isBroken(played.run))
    throw new Unusable(
      `With ${repliesText(given.replies)}: ${judgeRuns(trusting(answer), [played.run]).got}`,
    );
  if (played.draws.some(({ sides, kind }) => sides === 1 && kind === 'other'))
    throw new Unusable('It uses chance in a way that the marker cannot choose. Use randint or choice.');
  const replies = played.taken.flatMap(({ reply, isUnused }) => (isUnused && reply === '' ? [] : reply));
  const old = played.run.given?.map(({ name, text }) => ({ file: name, text })) ?? [];
  const vocabulary = vocabularyOf(
    answer.code,
    words,
    [...(given.earlier?.replies ?? []), ...replies],
    [...old, ...played.lines],
  );
  return {
    ...given,
    ...played,
    inputs,
    replies,
    faces,
    vocabulary,
    values: valuesIn(played.lines, vocabulary),
  };
}

export type AnswerRun = ReturnType<typeof runAnswer>;

function whyUnused({ inputs: { replies }, run, taken }: AnswerRun): string {
  const [start, last] = [`With ${repliesText(replies)}`, run.steps.at(-1)];
  if (run.ending.type === 'finished')
    return `${start}, it ends without asking for "${replies[taken.length]}".`;
  return `${start}, it ${last?.type === 'asked' && last.visit < 100 ? `runs out of replies at "${last.text.trim()}"` : 'never ends'}.`;
}

/** Every pupil's program is run on each case. So each kind of dice has a budget, which a long game uses up sooner. */
const [budget, costOfRun, mostFruitless] = [200, 8, 12];

/** Chooses the dice for each test: the lowest, the highest, other equal faces, and then seeded ones. */
export function findCases(answer: Program, example: Example) {
  const tests = example.tests.flatMap(({ rule, replies }) =>
    replies.map((typed) => ({ rule, replies: typed })),
  );
  const cases = new Map<string, AnswerRun>();
  const [seen, lacking, spent] = [new Set<string>(), new Set(tests), { equal: 0, mixed: 0, 'one apart': 0 }];
  const unreached = new Set(answer.code.statementLines);
  const reachesMore = ({ inputs }: AnswerRun) =>
    unreached.size > 0 &&
    [...play(answer, { ...inputs, isTraced: true }).reached].filter((line) => unreached.delete(line)).length >
      0;

  /** A run is kept if it shows a new value. One whose dice need more replies than its test has is passed over. */
  function attempt(
    test: Test,
    faces: Faces,
    dice: Dice,
    isWanted: (found: AnswerRun) => boolean,
    earlier?: Inputs,
  ) {
    const found = runAnswer(answer, example, { ...test, dice, earlier }, faces);
    const { run, values, taken, draws } = found;
    const key = JSON.stringify([test.rule, found.replies, draws, run.given, faces === 'one apart']);
    const isFirst =
      run.ending.type === 'finished' && taken.length === test.replies.length && lacking.delete(test);
    const outcome = values.flatMap(({ kind, meanings }) => (kind === 'word' ? meanings : []));
    const shown = values.map(({ blank, neighbours, text }) =>
      [test.rule, outcome, blank, neighbours.nth, text].join(),
    );
    const isNew = spent[faces] < budget && shown.some((each) => !seen.has(each));
    if (run.ending.type !== 'finished' || cases.has(key) || !(isWanted(found) || isFirst || isNew))
      return found;
    for (const each of shown) seen.add(each);
    if (!isFirst) spent[faces] += costOfRun + draws.length;
    cases.set(key, found);
    return found;
  }

  const [always, never] = [() => true, () => false];
  const lowest = tests.map((test) => attempt(test, 'equal', allShowing(1), always));
  const random = tests.filter((_, index) => at(lowest, index).draws.length > 0);
  const sides = Math.max(0, ...sizesIn(lowest));
  const testFor = (turn: number) => at(random, turn % random.length);
  // A number that is typed may be a guess at the throw.
  const guessesIn = ({ replies }: Test) =>
    replies.map(Number).filter((face) => Number.isInteger(face) && face > 1 && face < sides);
  for (const test of random)
    for (const face of [Infinity, ...guessesIn(test)]) attempt(test, 'equal', allShowing(face), always);
  spent.equal = 0;
  for (let face = 2; face < Math.min(sides, 100) && spent.equal < budget; face++)
    attempt(testFor(face), 'equal', allShowing(face), never);
  // If there are few enough, every test meets every face, since one pairing of the two may be all that is wrong.
  if (random.length * sides * costOfRun <= budget)
    for (const test of random)
      for (const face of range(sides, 1)) attempt(test, 'equal', allShowing(face), always);
  for (const test of random)
    for (const end of ['lowest', 'highest'] as const) attempt(test, 'mixed', nearly(end), always);
  spent.mixed = 0;
  let seed = 0;
  for (let fruitless = 0; random.length > 0 && spent.mixed < budget && fruitless < mostFruitless; seed++) {
    const before = cases.size;
    attempt(testFor(seed), 'mixed', seeded(seed), () => seed < 4);
    fruitless = cases.size > before ? 0 : fruitless + 1;
  }
  // Tracing is slow, so it starts with one run for each wording, and stops once every line has been reached.
  const wordingOf = ({ lines }: AnswerRun) =>
    [...new Set(lines.map(({ text }) => text.replace(/\d/g, '')))].join();
  const wordings = new Map([...cases.values()].map((each) => [wordingOf(each), each]));
  for (const each of new Set([...wordings.values(), ...cases.values()])) reachesMore(each);
  for (const later of range(random.length > 0 ? 5 * mostFruitless : 0, seed))
    if (unreached.size + lacking.size > 0) attempt(testFor(later), 'mixed', seeded(later), reachesMore);
  for (const test of lacking) throw new Unusable(whyUnused(at(lowest, tests.indexOf(test))));

  for (const nth of range(random.length > 0 ? 4 : 0)) attempt(testFor(0), 'one apart', oneApart(nth), always);
  // A second run tells a program that replaces its file from one that adds to it.
  const writer = [...cases.values()].findLast(({ run }) => run.files.length > 0);
  if (writer)
    attempt(at(tests, 0), 'equal', allShowing(2), always, { replies: writer.replies, dice: writer.dice });
  return { found: [...cases.values()], unreached: [...unreached] };
}
