import { type Judgement, unsure } from '../../runs/result.ts';
import type { Attempt } from './attempts.ts';
import { isSame, type Pairing } from './fit.ts';
import type { ShownLine } from './playing.ts';
import { spareDice } from './second-chances.ts';
import type { Value } from './values.ts';

// Each of these gives a reason why a program may be wrong although its values are right.

type Doubt = (attempt: Attempt) => string | undefined;

/** What is picked from a list may not be a value, so a second pick that is shown in its place would go unseen. */
const sparePick: Doubt = ({ draws, wanted }) => {
  const picksOf = (some: typeof draws, size: number) => some.filter(({ sides }) => sides === size).length;
  const isSpare = wanted.draws.some(
    ({ kind, sides }) => kind === 'other' && picksOf(draws, sides) > picksOf(wanted.draws, sides),
  );
  return isSpare ? spareDice : undefined;
};

const joinedLines: Doubt = ({ pairings }) => {
  const linesWith = (values: readonly Value[]) => new Set(values.map(({ line }) => line)).size;
  const joined = pairings.find(
    ({ file, facts, values }) =>
      file && linesWith(values) < linesWith(facts.filter(({ need }) => need === 'needed')),
  );
  return (
    joined &&
    `"${joined.file}" has the right values, but on too few lines. Check that each line ends with "\\n".`
  );
};

const namesBeside = (word: Value, all: readonly Value[]) =>
  all.filter(({ kind, line }) => kind === 'text' && line === word.line);

/** Whether the answer always puts a name beside this outcome word, and the program puts only other names there. */
function isForAnother(word: Value, { facts, values }: Pairing): boolean {
  const owners = facts.filter((fact) => isSame(fact, word, [])).map((fact) => namesBeside(fact, facts));
  if (owners.length === 0 || owners.some((names) => names.length === 0)) return false;
  const isOwner = (name: Value) => owners.flat().some((owner) => isSame(owner, name, ['form']));
  const shown = namesBeside(word, values);
  return shown.length > 0 && !shown.some(isOwner);
}

/** Extra lines are free, but not "Ben wins" when the answer gives that word only to Asha. */
const outcomeForAnother: Doubt = ({ pairings, lines }) => {
  const [stray] = pairings.flatMap((pairing) =>
    pairing.values.filter((value) => value.kind === 'word' && isForAnother(value, pairing)),
  );
  return (
    stray &&
    `It shows the right values, but also "${lines[stray.line]?.text.trim()}". Check that this line should be there.`
  );
};

const mostPrompts = 20;

const promptsIn = (lines: readonly ShownLine[]) =>
  lines
    .filter(({ reply }) => reply)
    .slice(0, mostPrompts)
    .map(({ text }) => ({ text, words: new Set(text.toLowerCase().match(/\p{L}{3,}/gu)) }));
type Prompt = ReturnType<typeof promptsIn>[number];

/** Whether a prompt has a word that tells `one` from `other`, and none that tells `other` from `one`. */
function soundsLike(asked: Prompt, one: Prompt, other: Prompt): boolean {
  const has = (own: Prompt, rival: Prompt) =>
    [...asked.words].some((word) => own.words.has(word) && !rival.words.has(word));
  return has(one, other) && !has(other, one);
}

/** Replies are typed in the brief's order. If two questions have changed places, two wrongs would look like a right. */
const swappedQuestions: Doubt = ({ lines, wanted }) => {
  const briefs = promptsIn(wanted.lines);
  const pairs = promptsIn(lines).flatMap((asked, nth) => (briefs[nth] ? { asked, brief: briefs[nth] } : []));
  const first = pairs.find((one) =>
    pairs.some(
      (other) =>
        soundsLike(one.asked, other.brief, one.brief) && soundsLike(other.asked, one.brief, other.brief),
    ),
  );
  return (
    first &&
    `It seems to ask "${first.asked.text.trim()}" too soon. Ask the questions in the order that the brief gives.`
  );
};

export function unseenFault(attempts: readonly Attempt[]): Judgement | undefined {
  for (const attempt of attempts)
    for (const doubt of [sparePick, joinedLines, outcomeForAnother, swappedQuestions]) {
      const reason = doubt(attempt);
      if (reason) return unsure(reason, attempt.run);
    }
  return undefined;
}
