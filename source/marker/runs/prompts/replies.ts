import type { Program } from '../program.ts';
import { wordsIn } from '../reading.ts';
import { anotherGo, commandIn, leaving, type Question } from './questions.ts';
import { fieldsMentioned } from './values.ts';

// Chooses the replies to menus and yes-or-no questions, which a case says nothing about.

const goingOn =
  /again|another|continue|more|carry on|keep|roll|throw|play|start|begin|create|generate|fight|new/;
const saving = /\b(?:sav|stor|writ|export|record)/;
const aside =
  /instruction|rules|help|\bload|\bread\b|import|view|display|show|list|delete|clear|credits|about/;
const confirming = /happy|correct|sure|\bok\b|okay|confirm|accept|keep (?:th|it)|ready/;
const [yesWord, noWord] = [/^y(?:es)?$/i, /^no?$/i];
const secondThoughts = /re-?roll|rename|redo|edit/;

/** The program's own way to say yes or no. */
export function wordFor(program: Program, question: Question, yes: boolean): string {
  const pattern = yes ? yesWord : noWord;
  const offered = question.options.find(({ text }) => wordsIn(text)[0] === (yes ? 'yes' : 'no'));
  if (offered && !pattern.test(offered.label)) return offered.label;
  if (question.wantsNumber) return yes ? '1' : '0';
  const shown = wordsIn(question.screen).findLast((word) => pattern.test(word));
  const literals = program.code.literalsNear(question.place).filter((literal) => pattern.test(literal));
  return literals[0] ?? shown ?? (yes ? 'yes' : 'no');
}

/** Whether answering yes moves the program on through its task. */
export function agrees(
  { values }: Program,
  { words }: Question,
  wantsMore: boolean,
  isRepeat: boolean,
): boolean {
  const asked = words.split('?')[0] ?? '';
  if (saving.test(asked) || confirming.test(asked)) return true;
  if (aside.test(asked) || /random|automatic|(?:these|them|those) again/.test(asked)) return false;
  if (secondThoughts.test(asked) && values.subjects?.details.test(asked)) return false;
  if (leaving.test(asked) && !goingOn.test(asked.replace(/(?:stop|finish\w*|done|quit) \w+ing/, '')))
    return !wantsMore;
  // A question about one of the values is a step of the task, however often it comes.
  const isStep = fieldsMentioned(values, asked).some(({ texts }) => !texts);
  return wantsMore || ((!isRepeat || isStep) && !anotherGo.test(asked));
}

/** Picks a menu option. Those that fit the task come first, then any that saves, and then the way out. */
export function chooseOption(
  { options }: Question,
  topic: RegExp,
  wantsMore: boolean,
  chosen: readonly string[],
): string | undefined {
  const isExit = (text: string) => leaving.test(text) || wordsIn(text)[0] === 'no';
  const useful = options.filter(({ text }) => !isExit(text) && !aside.test(text));
  const fitting = useful.filter(({ text }) => topic.test(text));
  const work = [...fitting, ...useful].filter(
    ({ text }) => !saving.test(text) || /create|generate|make/.test(text),
  );
  const isNew = ({ label }: { label: string }) => !chosen.includes(label);
  const choice = wantsMore
    ? (work.filter((each) => fitting.includes(each)).find(isNew) ??
      (chosen.length > 2 * fitting.length ? work.find(isNew) : undefined) ??
      work[0])
    : (options.filter(({ text }) => saving.test(text.split(aside)[0] ?? '')).find(isNew) ??
      options.find(({ text }) => isExit(text)));
  return (choice ?? options.find(isNew))?.label;
}

export const commandWord = (program: Program, question: Question) => {
  const word = commandIn(program.values, question.words) ?? '';
  return program.code.literalsNear(question.place).find((literal) => literal.toLowerCase() === word) ?? word;
};

/** Every answer worth trying, likeliest first. */
export function possibleReplies(program: Program, question: Question): string[] {
  const labels = question.options.map(({ label }) => label);
  const quoted = [...question.screen.slice(-200).matchAll(/['"([/](\w{1,10})(?=['")\]/])/g)].map(
    ([, word = '']) => word,
  );
  const agreeing = [true, false].map((yes) => wordFor(program, question, yes));
  const literals = program.code.literalsNear(question.place).slice(0, 8);
  const isClosed = question.kind === 'yes or no';
  const all = isClosed
    ? [...agreeing, ...labels, ...quoted, ...literals, 'y', 'yes', 'Y', 'Yes', 'n', '1', '2', '']
    : [...labels, ...literals, ...quoted, ...agreeing, '', '1', '2', '3', '0', 'y', 'n'];
  return [...new Set(all)].filter((reply) => !question.wantsNumber || /^\d+$/.test(reply));
}
