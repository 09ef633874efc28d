import { cachePerProgram } from '../../runs/cache.ts';
import type { Program } from '../../runs/program.ts';
import { converse, type Plan } from '../../runs/prompts/conversation.ts';
import { type Kind, leaving, type Question } from '../../runs/prompts/questions.ts';
import { possibleReplies } from '../../runs/prompts/replies.ts';
import { findPlan } from '../../runs/prompts/search.ts';
import { askedIn, type Run, type Step, stepsAfter, textOf, throwsIn } from '../../runs/prompts/steps.ts';
import { inWords, mentions, numbersIn, wordsIn } from '../../runs/reading.ts';
import { offersEveryDie, sizes } from '../ocr/die-size.ts';
import { diceNamed } from './scores.ts';

// Learns how a program is told which die to throw.

/** What to type for a die of so many sides. */
export type Spelling = (sides: number) => string;

export interface RollerSetup {
  readonly program: Program;
  readonly plan: Plan;
  /** The question that asks for the die. */
  readonly question: Question;
  readonly spell: Spelling;
  /** Whether to say yes to another throw. It is false for a program that shows its scores only at the end. */
  readonly goesOn: boolean;
  /** What to type in place of a second die, to make such a program end. */
  readonly lastWord?: string;
}

export const topic = /roll|throw|dice|\bdie\b|play|start|task ?(?:1|one)/;

export const choicesIn = (steps: readonly Step[]) =>
  askedIn(steps).filter(({ question, reply }) => question.kind === 'choice' && reply !== undefined);

export const offersWayOut = ({ screen }: Question) => leaving.test(screen.toLowerCase());

export function kindIn({ question: first }: RollerSetup, question: Question): Kind {
  if (question.key === first.key) return 'choice';
  const asksWhatNext = /same|different|change|again/.test(question.words) && !offersEveryDie(question.screen);
  return question.kind === 'choice' && asksWhatNext ? 'unknown' : question.kind;
}

export interface Throw {
  readonly run: Run;
  /** What was shown after the die was chosen. */
  readonly text: string;
}

const cachedThrow = cachePerProgram<Throw>();

/** The one size of die that shows a chosen face in a run. Dice of all other sizes show 1. */
interface Raised {
  readonly size: number;
  readonly face: number;
}

function makeThrow(roller: RollerSetup, reply: string, raised: Raised | undefined): Throw {
  const run = converse(roller.program, roller.plan, {
    topic,
    wantsMore: (steps) => roller.goesOn || choicesIn(steps).length === 0,
    choice: (steps) => [reply, roller.lastWord][choicesIn(steps).length],
    face: ({ sides }) => (sides === raised?.size ? raised.face : 1),
    kindOf(question, steps) {
      const kind = kindIn(roller, question);
      if (choicesIn(steps).length === 0 || (kind === 'choice' && !roller.goesOn)) return kind;
      const isRepeat = askedIn(steps).some((step) => step.question.key === question.key);
      const isOver = kind === 'choice' || question.fields.length > 0 || (isRepeat && roller.goesOn);
      return isOver ? undefined : kind;
    },
  });
  const [choice] = choicesIn(run.steps);
  return { run, text: choice ? textOf(stepsAfter(run.steps, choice)) : '' };
}

/** Chooses one die, and stops when the program comes round again. */
export function throwOnce(roller: RollerSetup, reply: string, raised?: Raised): Throw {
  const { program, plan, question, goesOn, lastWord } = roller;
  const key = [[...plan], question.key, goesOn, lastWord, reply, raised && raised.face > 1 ? raised : null];
  return cachedThrow(program, key, () => makeThrow(roller, reply, raised));
}

/** The sizes of the dice whose faces change what is shown. A program may throw all three and show one. */
export function diceUsed(roller: RollerSetup, reply: string): number[] {
  const lowest = throwOnce(roller, reply);
  const drawn = [...new Set(throwsIn(lowest.run.steps).map(({ sides }) => sides))].slice(0, 8);
  return drawn.filter((size) => throwOnce(roller, reply, { size, face: size }).text !== lowest.text);
}

const listed = (labels: readonly (string | undefined)[]) => (sides: number) =>
  labels[sizes.indexOf(sides)] ?? String(sides);

/** The option for a die, if the question is a menu. A small number in an option is more often a count than a size. */
export const labelFor = ({ options }: Question, sides: number) =>
  options.find(
    ({ text }) => (numbersIn(text).find((number) => number > 3) ?? diceNamed(text, '')[0]) === sides,
  )?.label;

function spellingsFor(program: Program, question: Question): Spelling[] {
  const labels = sizes.map((sides) => labelFor(question, sides));
  const literals = program.code.literalsNear(question.place);
  const likeLiterals = literals
    .filter((literal) => mentions(literal, 12))
    .map((literal) => (sides: number) => {
      const word = inWords(sides);
      return literal
        .replace('12', String(sides))
        .replace('twelve', word)
        .replace('Twelve', word.charAt(0).toUpperCase() + word.slice(1))
        .replace('TWELVE', word.toUpperCase());
    });
  const isMenu = labels.filter((label) => label !== undefined).length >= 2;
  const inOtherCase = labels.map((label) =>
    literals.find((each) => each.toLowerCase() === label?.toLowerCase()),
  );
  const screen = wordsIn(question.screen.toLowerCase());
  const positionOf = (word: string) => screen.lastIndexOf(word.toLowerCase());
  const offeredWords = literals
    .filter((literal) => /^[a-z]{3,}$/i.test(literal) && positionOf(literal) >= 0)
    .sort((one, other) => positionOf(one) - positionOf(other));
  return [
    ...(isMenu ? [listed(labels), listed(inOtherCase)] : []),
    String,
    ...likeLiterals.slice(0, 3),
    (sides) => `d${sides}`,
    ...(offeredWords.length >= 2 ? [listed(offeredWords)] : []),
    ...['123', 'abc', 'ABC'].map((letters) => listed([...letters])),
  ];
}

/** Tries each way to name the dice, and keeps the first that gets the most of them thrown. */
function withBestSpelling(start: RollerSetup): { roller: RollerSetup; score: number } {
  let best = { roller: start, score: -1 };
  for (const spell of spellingsFor(start.program, start.question)) {
    const roller = { ...start, spell };
    const { ending, steps } = throwOnce(roller, spell(6)).run;
    if (ending.type === 'limit' && best.score < 0) return { roller, score: 0 };
    const used = sizes.map((sides) => diceUsed(roller, spell(sides)));
    const right = used.filter((each, index) => each.includes(sizes[index] ?? 0)).length;
    // If no spelling gets the right dice, these signs show which spelling the program at least understood.
    const signs = [
      ...new Set(used.flat()),
      ...used.filter(({ length }) => length > 0),
      ...throwsIn(steps)
        .filter(({ sides }) => sides === 6)
        .slice(0, 1),
      ...(ending.type === 'crash' && ending.error === 'TypeError' ? [ending] : []),
    ];
    const score = right + signs.length / 100;
    if (score > best.score) best = { roller, score };
    if (right === sizes.length) break;
  }
  return best;
}

/** Learns how to choose a die. If the program never asks for one, this returns the run that got furthest. */
export function learnRoller(program: Program): RollerSetup | Run {
  const opening = (plan: Plan) =>
    converse(program, plan, {
      topic,
      wantsMore: () => true,
      choice: () => undefined,
      face: ({ sides }, steps) => (throwsIn(steps).length < 200 ? (steps.length % sides) + 1 : undefined),
    });
  const dieQuestion = ({ steps }: Run) => askedIn(steps).find(({ question }) => question.kind === 'choice');
  const found = findPlan(program, opening, (run) => (dieQuestion(run) ? 1 : 0));
  // If no question is plainly about the die, each unclear question is tried as if it were.
  const plain = dieQuestion(found.run);
  const vague = askedIn(found.run.steps).filter(
    ({ question, visit }) => visit === 0 && ['unknown', 'menu'].includes(question.kind),
  );
  const starts = (plain ? [plain] : vague.slice(0, 3)).map(({ question }) => ({
    program,
    plan: found.plan,
    question,
    spell: String,
    goesOn: true,
  }));
  const [first] = starts.map(withBestSpelling).sort((one, other) => other.score - one.score);
  if (!first) return found.run;

  if (first.score >= 1 || throwOnce(first.roller, first.roller.spell(6)).run.ending.type === 'limit')
    return first.roller;
  const atTheEnd = [undefined, ...possibleReplies(program, first.roller.question).slice(0, 8)]
    .map((lastWord) => ({ ...first.roller, goesOn: false, lastWord }))
    .find(
      (roller) =>
        diceUsed(roller, roller.spell(6)).includes(6) &&
        (!roller.lastWord || !diceUsed(roller, roller.spell(4)).includes(6)),
    );
  if (atTheEnd) return atTheEnd;
  if (first.score > 0) return first.roller;
  const { plan } = findPlan(
    program,
    (each) => throwOnce({ ...first.roller, plan: each }, first.roller.spell(6)).run,
    ({ steps }) => (choicesIn(steps).length > 0 && throwsIn(steps).length > 0 ? 1 : 0),
    found.plan,
  );
  return { ...first.roller, plan };
}
