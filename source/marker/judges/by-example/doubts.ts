import { askedIn, isPick, timesDrawn } from '../../runs/prompts/steps.ts';
import { type Judgement, unsure } from '../../runs/result.ts';
import type { Attempt } from './attempts.ts';
import { describeFail } from './difference.ts';
import { fits, isSame } from './fit.ts';
import type { Line } from './playing.ts';
import type { Value } from './values.ts';

// These say why a program can be neither passed nor failed.

export const extraQuestion = (text = '') =>
  `It asks an extra question${text.trim() && `: "${text.trim()}"`}. Ask only what the brief says, in its order.`;
export const otherChance =
  'Its random numbers cannot be matched with the brief. Use the numbers, or the list, that the brief gives.';
export const spareDice =
  'It throws dice that it does not need, or throws them in another order. Throw each die only when the brief says to.';
export const tooManyValues = 'It shows so many values that its results cannot be picked out. Show less.';

const advice = [
  [
    'form',
    'A result differs in its capitals, ending, sign, zeros or rounding. Show it just as the brief does.',
  ],
  [
    'extras',
    'Its results may be right, but it counts in another way or at times shows more than the brief says.',
  ],
  [
    'order',
    'It may have the right values in another order. Check each value, and show them in the order that the brief gives.',
  ],
] as const;

export function doubtAboutFit(attempts: readonly Attempt[]): Judgement {
  const asking = attempts.find(({ isInStep }) => !isInStep);
  if (asking) return unsure(extraQuestion(askedIn(asking.run.steps).at(-1)?.text), asking.run);
  const [, got = tooManyValues] = advice.find(([allowance]) => fits(attempts, allowance)) ?? [];
  const { run, comparison, case: shown = '' } = describeFail(attempts, attempts);
  const line = comparison?.find(({ differs }) => differs)?.answer.trim();
  return { ...unsure(line ? `${got} Compare it with "${line}".` : got, run), case: shown };
}

/** What is picked from a list may not be a value, so a second pick that is shown in its place would go unseen. */
function sparePick({ draws, wanted }: Attempt) {
  const picks = wanted.draws.filter(isPick);
  return picks.some(({ sides }) => timesDrawn(draws, sides) > timesDrawn(wanted.draws, sides)) && spareDice;
}

function joinedLines({ facts, values, run }: Attempt) {
  const linesIn = (file: string, all: readonly Value[]) =>
    new Set(all.map(({ line }) => line).filter((line) => line.file === file)).size;
  const needed = facts.filter(({ need }) => need === 'needed');
  const file = run.files.find(({ name }) => linesIn(name, values) < linesIn(name, needed))?.name;
  return (
    file && `"${file}" has the right values, but on too few lines. Check that each line ends with "\\n".`
  );
}

const namesBeside = (word: Value, all: readonly Value[]) =>
  all.filter(({ kind, line }) => kind === 'text' && line === word.line);

/** Extra lines are free, but not "Ben wins" when the answer always puts Asha beside that word. */
function outcomeForAnother({ facts, values }: Attempt) {
  function isForAnother(word: Value): boolean {
    const owners = facts.filter((fact) => isSame(fact, word)).map((fact) => namesBeside(fact, facts));
    if (owners.length === 0 || owners.some((names) => names.length === 0)) return false;
    const isOwner = (name: Value) => owners.flat().some((owner) => isSame(owner, name, 'form'));
    const shown = namesBeside(word, values);
    return shown.length > 0 && !shown.some(isOwner);
  }
  const stray = values.find((value) => value.kind === 'word' && isForAnother(value))?.line.text.trim();
  return stray && `It shows the right values, but also "${stray}". Check that this line should be there.`;
}

const promptsIn = (lines: readonly Line[]) => lines.filter(({ reply }) => reply).slice(0, 20);
const wordsOf = (line?: Line): string[] => line?.text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];

/** Replies are typed in the brief's order. If two questions have changed places, two wrongs would look like a right. */
function swappedQuestions({ lines, wanted }: Attempt) {
  const [asked, briefs] = [promptsIn(lines), promptsIn(wanted.lines).map(wordsOf)];
  /** Whether the program's nth prompt has a word that tells one of the answer's prompts from a rival. */
  const hasWordOf = (nth: number, one: number, rival: number) =>
    wordsOf(asked[nth]).some((word) => briefs[one]?.includes(word) && !briefs[rival]?.includes(word));
  const soundsLike = (nth: number, other: number) =>
    hasWordOf(nth, other, nth) && !hasWordOf(nth, nth, other);
  const early = asked.find((_, one) =>
    asked.some((_, other) => soundsLike(one, other) && soundsLike(other, one)),
  );
  return (
    early &&
    `It seems to ask "${early.text.trim()}" too soon. Ask the questions in the order that the brief gives.`
  );
}

/** Why a program may be wrong although its values are right. */
export function unseenFault(attempts: readonly Attempt[]): Judgement | undefined {
  for (const each of attempts) {
    const reason = sparePick(each) || joinedLines(each) || outcomeForAnother(each) || swappedQuestions(each);
    if (reason) return unsure(reason, each.run);
  }
  return undefined;
}
