import type { Attribute } from '../../../roster/character.ts';
import { memory } from '../memory.ts';
import { mentions, pupilNames, sizes } from '../reading.ts';
import type { Draw, Outcome, Runnable } from '../run.ts';
import { type Field, type Kind, offersEveryDie, type Question, readQuestion, yesOrNo } from './questions.ts';
import { agrees, chooseOption, commandWord, possibleReplies, wordFor } from './replies.ts';

export interface Asked {
  readonly type: 'asked';
  readonly text: string;
  readonly question: Question;
  /** How often this question had been asked before. */
  readonly visit: number;
  /** Nothing if the run was stopped here. */
  readonly reply: string | undefined;
  /** Whether the prompt's words left the reply in doubt. */
  readonly isGuess: boolean;
}
export type Drawn = Draw & { readonly type: 'drawn'; readonly face: number };
export type Step = { readonly type: 'printed'; readonly text: string } | Asked | Drawn;

export interface Run extends Outcome {
  readonly steps: readonly Step[];
}

/** Replies that were found by trial, each under a question's key or under `visitKey` for one visit alone. */
export type Plan = ReadonlyMap<string, string>;
export const visitKey = (question: Question, visit: number) => `${question.key}@${visit}`;

/** What a judge wants of one run. Each function sees the steps so far, and stops the run by giving nothing. */
export interface Wishes {
  /** The words of a menu option that leads to this task. */
  readonly topic: RegExp;
  wantsMore(steps: readonly Step[]): boolean;
  face(draw: Draw, steps: readonly Step[]): number | undefined;
  /** The reply to "How many?". */
  readonly count?: number;
  sides?(steps: readonly Step[]): string | undefined;
  attribute?(attribute: Attribute, nth: number): number | undefined;
  /** Corrects the kind that a question's words suggest, or stops the run there. */
  kindOf?(question: Question, steps: readonly Step[]): Kind | undefined;
}

const mostVisits = 14;
const mostQuestions = 80;

export const askedIn = (steps: readonly Step[]) => steps.filter((step) => step.type === 'asked');
/** The draws that could be dice. */
export const throwsIn = (steps: readonly Step[]) =>
  steps.filter((step) => step.type === 'drawn').filter(({ kind }) => kind !== 'other');
/** A fraction times 5 may yet be rounded to any of six faces, but a fraction times another die's size is that die. */
export const isExact = ({ kind, sides }: Draw) => kind === 'whole' || sizes.includes(sides);
export const fieldsIn = (steps: readonly Step[]) => askedIn(steps).flatMap(({ question }) => question.fields);
export const countOf = <T>(items: readonly T[], item: T) => items.filter((each) => each === item).length;

/** The steps that follow one, or all of them if there is none. */
export const stepsAfter = (steps: readonly Step[], step: Step | undefined) =>
  step ? steps.slice(steps.indexOf(step) + 1) : steps;

/** What the program showed, without what was typed. */
export const textOf = (steps: readonly Step[]) =>
  steps
    .map((step) => (step.type === 'drawn' ? '' : step.type === 'asked' ? `${step.text}\n` : step.text))
    .join('');

function fillIn({ fields, separator }: Question, wishes: Wishes, steps: readonly Step[]): string | undefined {
  const given: Field[] = fieldsIn(steps);
  const values = fields.map((field) => {
    const nth = countOf(given, field);
    given.push(field);
    if (field === 'name') return pupilNames[nth % pupilNames.length];
    return wishes.attribute ? wishes.attribute(field, nth) : 12 + nth;
  });
  return values.includes(undefined) ? undefined : values.join(separator);
}

/** Each file gets a name of its own, or the second character would replace the first. */
function fileName({ words }: Question, steps: readonly Step[]): string {
  const named = askedIn(steps).filter(({ question }) => question.kind === 'file').length;
  return `saved${/load|read/.test(words) ? '' : 'x'.repeat(named)}.txt`;
}

function replyTo(program: Runnable, question: Question, wishes: Wishes, steps: readonly Step[]) {
  const before = askedIn(steps).filter((step) => step.question.key === question.key);
  switch (question.kind) {
    case 'name':
    case 'strength':
    case 'skill':
      return fillIn(question, wishes, steps);
    case 'pause':
      return '';
    case 'command':
      return wishes.wantsMore(steps) || !/again|another|quit|exit|stop/.test(question.words)
        ? commandWord(program, question)
        : (/(\w+)\W? to (?:quit|exit|stop|end|finish)/.exec(question.words)?.[1] ?? 'no');
    case 'yes or no':
      return wordFor(program, question, agrees(question, wishes.wantsMore(steps), before.length > 0));
    case 'count':
      return String(/character|player|fighter/.test(question.words) ? 2 : (wishes.count ?? 1));
    case 'file':
      return fileName(question, steps);
    case 'sides': {
      const named = sizes.filter((sides) => mentions(question.words, sides));
      return wishes.sides ? wishes.sides(steps) : String(named.length === 1 ? named[0] : 6);
    }
    case 'menu': {
      const chosen = before.flatMap(({ reply }) => reply ?? []);
      return chooseOption(question, wishes.topic, wishes.wantsMore(steps), chosen);
    }
    case 'unknown':
      return question.wantsNumber ? '1' : possibleReplies(program, question)[before.length];
  }
}

function isGuess({ kind, words, screen }: Question, wishes: Wishes): boolean {
  if (kind === 'yes or no') return !yesOrNo.test(words);
  if (kind === 'sides') return !wishes.sides || !(offersEveryDie(screen) || /sides|faces/.test(words));
  return kind === 'unknown' || kind === 'menu';
}

/** Most of a program's runs open with the same prompts, so each is read only once. */
const rememberQuestion = memory<Question>();

/** Runs the program once, as a user who reads its prompts. */
export function converse(program: Runnable, plan: Plan, wishes: Wishes): Run {
  const steps: Step[] = [];
  let printed = '';
  let others = 0;
  const outcome = program.run({
    print(text) {
      printed += text;
      const last = steps.at(-1);
      if (last?.type === 'printed') steps[steps.length - 1] = { type: 'printed', text: last.text + text };
      else steps.push({ type: 'printed', text });
    },
    answer(prompt) {
      const asked = askedIn(steps);
      const fresh = rememberQuestion(program, [prompt, printed], () =>
        readQuestion(program, prompt, printed),
      );
      // The results above a menu can be taken for options, so it is read as it was the first time.
      const first = asked.find(({ question }) => question.key === fresh.key)?.question;
      const read = first?.kind === 'menu' && fresh.kind === 'sides' ? first : fresh;
      printed = '';
      const kind = wishes.kindOf ? wishes.kindOf(read, steps) : read.kind;
      const question = kind && kind !== read.kind ? { ...read, kind, fields: [] } : read;
      const visit = asked.filter((step) => step.question.key === question.key).length;
      const planned = plan.get(visitKey(question, visit)) ?? plan.get(question.key);
      const goesOn = kind && visit < mostVisits && asked.length < mostQuestions;
      const reply = goesOn ? (planned ?? replyTo(program, question, wishes, steps)) : undefined;
      const doubt = planned !== undefined || isGuess(question, wishes);
      steps.push({ type: 'asked', text: prompt.text, question, visit, reply, isGuess: doubt });
      return reply;
    },
    face(draw) {
      // Picks of names and the like differ in turn, since a program may draw until it has two that differ.
      const face = draw.kind === 'other' ? (others++ % draw.sides) + 1 : wishes.face(draw, steps);
      if (face !== undefined) steps.push({ type: 'drawn', ...draw, face });
      return face;
    },
  });
  return { ...outcome, steps };
}
