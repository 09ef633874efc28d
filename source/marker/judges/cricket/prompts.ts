import type { Program, Prompt } from '../../runs/program.ts';
import { type Question, yesOrNo } from '../../runs/prompts/questions.ts';
import { wordFor } from '../../runs/prompts/replies.ts';
import { linesOf } from '../../runs/reading.ts';
import { figuresIn, namesIn } from './screen.ts';

// Tells the skeleton's prompts apart, however a pupil has reworded them.

const letters = new RegExp(`${yesOrNo.source}|\\by\\b`);
const barePrompt =
  /^\W*(?:(?:please|enter|type|make|your|an?|choice|option|answer|reply|choose|here)\b\W*)+$/i;

/** A bare prompt such as "Your choice:" belongs to a yes-or-no question that is printed just above it. */
export function lastLineOf({ screen }: Question): string {
  const [last = '', above = ''] = linesOf(screen)
    .filter((line) => /[a-z]/i.test(line))
    .reverse();
  return barePrompt.test(last) && letters.test(above.toLowerCase()) ? above : last;
}

const says = (pattern: RegExp) => (question: Question) => pattern.test(lastLineOf(question).toLowerCase());

export const offersYesOrNo = says(letters);
export const asksToConfirm = says(
  /\b(?:sure|ok|okay|continue|replace|overwrit|los[et]|wipe|clear|delete|reset)/,
);
export const asksForName = says(/\bnames?\b|\bwho\b|\bcalled\b/);
export const mentionsPlayer = says(/player|batter|batsman|team/);
export const asksForFace = says(
  /\d ?(?:to|-|–|and|or|\.\.|,|\/) ?\d|\b(?:face|number|result|value|show\w*)\b/,
);
export const asksWhich = says(/\b(?:which|what)\b/);
export const mentionsDice = says(/\bdic?e\b|roll|thr[eo]w|bowl|ball|appeal|again|umpire/);
export const asksForFile = says(/file ?name|name of (?:the |your )?file|(?:which|what) file/);
export const offersAnotherGame = says(/again|another|rematch/);
export const offersToSave = says(/^(?!.*(?:sure|anyway|without|\bload|reset)).*\b(?:save|back ?up)\b/);

const referralWords = /refer|review|umpire|challenge|\bdrs\b/i;
export const mentionsReferral = ({ screen }: Question) =>
  referralWords.test(linesOf(screen).slice(-3).join());

export const isPause = (question: Question) =>
  question.kind === 'pause' && !question.wantsNumber && !offersYesOrNo(question);

const offersReferral = says(/^(?!.*(?:\d ?(?:to|-) ?\d|\b(?:face|number|which|what)\b)).*(?:refer|review)/);

/** In a game, a question may leave out its "Y or N", but must then not look like a request for a face. */
export const isClosedQuestion = (question: Question) =>
  offersYesOrNo(question) ||
  (!question.wantsNumber &&
    (offersReferral(question) || (question.kind === 'yes or no' && !asksForFace(question))));

/** The briefs ask for Y and N. A prompt that offers other words is answered in the program's own. */
export function yesOrNoFor(program: Program, question: Question, isYes: boolean): string {
  const letter = isYes ? 'Y' : 'N';
  const line = lastLineOf(question);
  const isAsBriefed = line.split(/\W+/).includes(letter) || !offersYesOrNo(question);
  return isAsBriefed ? letter : wordFor(program, question, isYes);
}

/** A menu's `lines` are all that was on the screen when it first asked, apart from any top scores. */
export function menuFrom(prompt: Prompt, { screen }: Question) {
  const lines = linesOf(screen).filter((line) => namesIn(line).length === 0);
  const numbers = lines.flatMap(figuresIn);
  return [1, 2, 3, 4].every((number) => numbers.includes(number)) ? { prompt, lines } : undefined;
}

export type Menu = NonNullable<ReturnType<typeof menuFrom>>;

/** A program may ask for everything in the same words, so during a game the words alone do not prove that it is the menu. */
export function isMenu(menu: Menu, prompt: Prompt, question: Question, isMidGame: boolean): boolean {
  const entries = menu.lines.filter((line) => /\d/.test(line) && /load|quit|exit/i.test(line));
  const shown = linesOf(question.screen);
  if (entries.length > 0 && entries.every((line) => shown.includes(line))) return true;
  const isSamePlace = JSON.stringify(prompt.places) === JSON.stringify(menu.prompt.places);
  const followsQuestion = shown
    .slice(-3, -1)
    .some((line) => line.includes('?') && !menu.lines.includes(line));
  const mayBeOther = isMidGame || offersYesOrNo(question) || followsQuestion;
  return prompt.text === menu.prompt.text && (isSamePlace || (!mayBeOther && /[a-z]/i.test(prompt.text)));
}
