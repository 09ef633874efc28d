import type { Example } from '../../../../machines/classroom/course.ts';
import { at, range } from '../../../../machines/lists.ts';
import { isBroken, judgeRuns } from '../../runs/broken-runs.ts';
import type { Program } from '../../runs/program.ts';
import { askedIn, isPick } from '../../runs/prompts/steps.ts';
import { replay } from '../../runs/recording.ts';
import { type Dice, nearlyEqual, oneApart, seeded } from './dice.ts';
import { type Inputs, play, repliesText, skipsUnused } from './playing.ts';
import { valuesIn } from './values.ts';

/** Its message says why no program can be marked against an answer. */
export class Unusable extends Error {}

/** With `equal` faces, it cannot matter which throw is used for what. */
type Test = Inputs & Readonly<{ rule: string; faces: 'equal' | 'one apart' | 'mixed' }>;
export type AnswerRun = ReturnType<typeof runAnswer>;

function runAnswer(answer: Program, test: Test) {
  // A test may or may not list an empty reply for each of the answer's pauses.
  const whole = play(answer, test);
  const lacksReplies = askedIn(whole.run.steps).length > test.replies.length;
  const played = lacksReplies ? play(answer, { ...test, aside: skipsUnused }) : whole;
  const { run, draws, taken } = played;
  if (isBroken(run) && !test.data)
    throw new Unusable(`With ${repliesText(test.replies)}: ${judgeRuns(answer, [run], test.replies).got}`);
  if (draws.some((draw) => draw.sides === 1 && isPick(draw)))
    throw new Unusable('It uses chance in a way that the marker cannot choose. Use randint or choice.');
  const used: Test['replies'] = taken.flatMap(({ reply, isUnused }) => (isUnused && !reply ? [] : reply));
  return { ...test, ...played, replies: used };
}

const isFinished = ({ run }: AnswerRun) => run.ending.type === 'finished';

function whyUnused(replies: readonly string[], found: AnswerRun): string {
  const [start, last] = [`With ${repliesText(replies)}, it`, found.run.steps.at(-1)];
  if (isFinished(found)) return `${start} ends without asking for "${replies[found.taken.length]}".`;
  const isWaiting = last?.type === 'asked' && last.visit < 100;
  return isWaiting ? `${start} runs out of replies at "${last.text.trim()}".` : `${start} never ends.`;
}

/** The tests share these numbers of runs. The answer is run once, but every program is run on each case that is kept. */
const shared = { faces: 1000, seeds: 80, keptFaces: 20, keptSeeds: 16 };
const mostEdges = 12;

/** Runs the answer on one of `count` tests with many dice, and picks the runs that are likeliest to show a fault. */
function tryDice(
  answer: Program,
  words: Example['words'],
  test: Omit<Test, 'dice' | 'faces'>,
  nth: number,
  count: number,
) {
  const runWith = (faces: Test['faces'], dice: Dice) => runAnswer(answer, { ...test, faces, dice });
  const showing = (face: number) => runWith('equal', (sides) => Math.min(face, sides));
  const lowest = showing(1);
  const sides = Math.max(1, ...lowest.draws.map(({ sides }) => sides));
  // A number that is typed may be a guess at the throw.
  const guesses = test.replies
    .map(Number)
    .filter((face) => Number.isInteger(face) && face > 1 && face < sides);
  const faces = new Set([
    ...range(Math.min(sides, 100, Math.ceil(shared.faces / count)), 1),
    ...guesses,
    sides,
  ]);
  const equal = [...faces]
    .sort((one, other) => one - other)
    .map((face) => (face === 1 ? lowest : showing(face)));
  const seeds = range(2 + Math.ceil(shared.seeds / count), nth * shared.seeds).map(seeded);
  // A run whose dice need more replies than the test has is passed over.
  const mixed = (sides > 1 ? [...nearlyEqual, ...seeds] : [])
    .map((dice) => runWith('mixed', dice))
    .filter(isFinished);
  const tried = [...equal.filter(isFinished), ...mixed];
  const whole = tried.find(({ taken }) => taken.length === test.replies.length);
  if (!whole) throw new Unusable(whyUnused(test.replies, lowest));

  // A wrong boundary shows only at a face beside the one where the outcome changes.
  const outcomes = equal.map(({ lines }) =>
    valuesIn(lines, { words, texts: [] })
      .map(({ kind, text }) => kind === 'word' && text)
      .join(),
  );
  const edges = equal.filter((_, face) =>
    [face - 1, face + 1].some((next) => outcomes[next] !== outcomes[face]),
  );
  const picked = [
    whole,
    equal.at(-1),
    ...edges.slice(0, mostEdges),
    ...equal.filter((_, face) => sides <= 4 || (face < shared.keptFaces && face % count === nth)),
    ...mixed.slice(0, nearlyEqual.length + Math.ceil(shared.keptSeeds / count)),
    tried.toSorted((one, other) => other.draws.length - one.draws.length)[0],
  ];
  return { tried, picked };
}

/** Tests that are made from the runs found so far, for faults which no choice of dice shows. */
function furtherTests(answer: Program, found: readonly AnswerRun[]): Test[] {
  const random = found.find(({ draws }) => draws.length > 0);
  const singled = random
    ? range(4).map((nth): Test => ({ ...random, faces: 'one apart', dice: oneApart(nth) }))
    : [];
  // A second run tells a program that replaces its file from one that adds to it.
  const earlier = found.findLast(({ run }) => run.files.length > 0);
  // Other numbers in the data tell a program that works out its results from one that has them typed in.
  const data = answer.files
    .filter(({ name }) => name !== answer.main)
    .map(({ name, text }) => ({
      name,
      text: text.replace(/\d(?!\d)/g, (digit) => `${(Number(digit) + 1) % 10}`),
    }));
  const first = at(found, 0);
  return [
    ...singled,
    ...(earlier ? [{ ...first, earlier }] : []),
    ...(data.length > 0 ? [{ ...first, data }] : []),
  ];
}

/** Chooses the answer's runs that a program must match, and finds the lines which none of them reaches. */
export function findCases(answer: Program, example: Example) {
  const tests = example.tests.flatMap(({ rule, replies }) =>
    replies.map((each) => ({ rule, replies: each })),
  );
  const trials = tests.map((test, nth) => tryDice(answer, example.words, test, nth, tests.length));
  const picked = trials.flatMap(({ tried, picked }) => tried.filter((each) => picked.includes(each)));
  const unreached = new Set(answer.code.statementLines);
  function reachesMore({ run }: AnswerRun): boolean {
    const before = unreached.size;
    if (before > 0) replay(answer, run, ({ line }) => unreached.delete(line) || unreached.size > 0);
    return unreached.size < before;
  }
  const reaching = [...new Set([...picked, ...trials.flatMap(({ tried }) => tried)])].filter(reachesMore);
  const found = [...new Set([...picked, ...reaching])];
  const further = furtherTests(answer, found).map((test) => runAnswer(answer, test));
  return { found: [...found, ...further.filter(isFinished)], unreached: [...unreached] };
}
