import { countOf } from '../../../../machines/lists.ts';
import type { Draw, Program } from '../program.ts';
import { mentions, wordingOf } from '../reading.ts';
import { record } from '../recording.ts';
import { anotherGo, asksForNumbers, type Kind, leaving, type Question, yesOrNo } from './questions.ts';
import { agrees, chooseOption, commandWord, possibleReplies, wordFor } from './replies.ts';
import { type Asked, askedFor, askedIn, fieldsIn, type Run, repliesIn, type Step } from './steps.ts';
import { type AskedValues, offersAll } from './values.ts';

/** Replies that were found by trial. Each is stored under a question's key, or under `visitKey` if it is for one visit alone. */
export type Plan = ReadonlyMap<string, string>;
export const visitKey = (question: Question, visit: number) => `${question.key}@${visit}`;

/** How a judge wants one run to be answered. A function that returns `undefined` stops the run. */
export interface PlannedAnswers {
  /** The words of a menu option that leads to this task. */
  readonly topic: RegExp;
  wantsMore(steps: readonly Step[]): boolean;
  face(draw: Draw, steps: readonly Step[]): number | undefined;
  /** The reply to "How many?". */
  readonly count?: number;
  choice?(steps: readonly Step[]): string | undefined;
  /** The value for a field that is a number. `nth` counts from 0 the times that the field has been asked for. */
  number?(field: string, nth: number): number | undefined;
  /** Lets the judge overrule the kind that a question's words suggest. */
  kindOf?(question: Question, steps: readonly Step[]): Kind | undefined;
}

const mostVisits = 14;
const mostQuestions = 80;

/** A number that a case leaves open is typed as this, and then as each next number. */
const firstNumber = 12;

function fillIn(
  { fields, separator }: Question,
  answers: PlannedAnswers,
  steps: readonly Step[],
): string | undefined {
  const given = fieldsIn(steps);
  const values = fields.map(({ name, texts }) => {
    const nth = countOf(given, name);
    given.push(name);
    if (texts) return texts[nth % texts.length];
    return answers.number ? answers.number(name, nth) : firstNumber + nth;
  });
  return values.includes(undefined) ? undefined : values.join(separator);
}

/** Each file gets a name of its own, so that a second save does not replace the first. */
function fileName({ words }: Question, steps: readonly Step[]): string {
  const named = askedFor(steps, 'file').length;
  return `saved${/load|read/.test(words) ? '' : 'x'.repeat(named)}.txt`;
}

/** Counts the times that a question has come straight back, which shows that its reply was refused. */
function refusalsOf({ key }: Question, steps: readonly Step[]): number {
  const keys = steps.flatMap((step) =>
    step.type === 'printed' ? [] : step.type === 'asked' && step.question.key,
  );
  return [...keys, key].filter((each, nth) => each === key && keys[nth - 1] === key).length;
}

function replyTo(program: Program, question: Question, answers: PlannedAnswers, steps: readonly Step[]) {
  const before = askedIn(steps).filter((step) => step.question.key === question.key);
  const { subjects, choice } = program.values;
  switch (question.kind) {
    case 'field':
      return fillIn(question, answers, steps);
    case 'pause':
      return '';
    case 'command': {
      // A question that comes straight back after a refusal is not offering a way out.
      const last = askedIn(steps).at(-1);
      const insists = last?.question.key === question.key && last.reply !== commandWord(program, question);
      const isOffer = anotherGo.test(question.words) || leaving.test(question.words);
      return answers.wantsMore(steps) || insists || !isOffer
        ? commandWord(program, question)
        : (/(\w+)\W? to (?:quit|exit|stop|end|finish)/.exec(question.words)?.[1] ?? 'no');
    }
    case 'yes or no':
      return wordFor(
        program,
        question,
        agrees(program, question, answers.wantsMore(steps), before.length > 0),
      );
    case 'count':
      return String(subjects?.words.test(question.words) ? subjects.count : (answers.count ?? 1));
    case 'file':
      return fileName(question, steps);
    case 'choice': {
      const named = choice?.options.filter((option) => mentions(question.words, option));
      return answers.choice ? answers.choice(steps) : String(named?.length === 1 ? named[0] : choice?.usual);
    }
    case 'menu':
      return chooseOption(question, answers.topic, answers.wantsMore(steps), repliesIn(before));
    case 'unknown': {
      // A guess is kept until it is refused. What was wanted then is most often a number.
      const [likeliest, ...others] = question.wantsNumber ? [] : possibleReplies(program, question);
      const guesses = new Set([program.guess, likeliest, '1', ...others, '10']);
      const usable = [...guesses].filter(
        (each) => each !== undefined && (!question.wantsNumber || Number(each) >= 0),
      );
      return usable[refusalsOf(question, steps)];
    }
  }
}

function isGuess({ choice }: AskedValues, question: Question, answers: PlannedAnswers): boolean {
  const { kind, words, screen, wantsNumber } = question;
  if (kind === 'field') return !answers.number && !wantsNumber && asksForNumbers(question);
  if (kind === 'yes or no') return !yesOrNo.test(words);
  if (kind === 'choice') return !answers.choice || !(offersAll(choice, screen) || choice?.unit.test(words));
  return kind === 'unknown' || kind === 'menu';
}

/** One word is enough to make a prompt seem to want a number, as "side" is in "Any bonus for the home side?". */
function mayBeMisread({ values }: Program, question: Question, answers: PlannedAnswers, steps: Run['steps']) {
  const { kind, screen, variables } = question;
  if (kind === 'field') return !answers.number && asksForNumbers(question);
  if (kind !== 'choice') return kind === 'count';
  // A prompt that asks for the choice again keeps its reply where the first one did.
  const first = askedFor(steps, 'choice')[0]?.question ?? question;
  return (
    !offersAll(values.choice, screen) && (!answers.choice || first.variables.join() !== variables.join())
  );
}

/** "P2:" after "P1:" asks for the same list of values, although only the first had words above it. */
function likeLast(question: Question, text: string, last: Asked | undefined): Question {
  const isAlike = last && last.question.fields.length > 1 && wordingOf(last.text) === wordingOf(text);
  return isAlike && question.kind === 'unknown' && question.separator === last.question.separator
    ? { ...question, kind: 'field', fields: last.question.fields }
    : question;
}

/** Runs the program once, as a user who reads its prompts. */
export function converse(program: Program, plan: Plan, answers: PlannedAnswers): Run {
  let others = 0;
  return record(program, {
    answer({ text, question: fresh, visit }, steps) {
      const asked = askedIn(steps);
      // The results above a menu can be taken for options, so a menu keeps the meaning that it first had.
      const first = asked.find(({ question }) => question.key === fresh.key)?.question;
      const read =
        first?.kind === 'menu' && fresh.kind === 'choice' ? first : likeLast(fresh, text, asked.at(-1));
      // A judge would take a question that comes back for the start of the next turn, and end the run too soon.
      const last = steps.findLast(({ type }) => type !== 'printed');
      const isRefused =
        last?.type === 'asked' && last.question.kind === 'unknown' && last.question.key === read.key;
      const kind = isRefused ? 'unknown' : answers.kindOf ? answers.kindOf(read, steps) : read.kind;
      const question = kind && kind !== read.kind ? { ...read, kind, fields: [] } : read;
      const planned = plan.get(visitKey(question, visit)) ?? plan.get(question.key);
      const refusals = kind === 'unknown' ? refusalsOf(question, steps) : 0;
      const goesOn = kind && visit - refusals < mostVisits && asked.length < mostQuestions;
      const reply = goesOn ? (planned ?? replyTo(program, question, answers, steps)) : undefined;
      return {
        question,
        reply,
        isGuess: planned !== undefined || isGuess(program.values, question, answers),
        mayBeMisread: mayBeMisread(program, question, answers, steps),
      };
    },
    // Picks of names and the like differ in turn, since a program may draw until it has two that differ.
    face: (draw, steps) => (draw.kind === 'other' ? (others++ % draw.sides) + 1 : answers.face(draw, steps)),
  });
}
