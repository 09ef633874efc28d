import { type Judgement, unsure } from '../../runs/result.ts';
import type { Attempt } from './attempts.ts';
import { isSame } from './fit.ts';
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

/** Extra lines are free, but not "Ben wins" when the answer gives that word only to Asha. */
const outcomeForAnother: Doubt = ({ pairings, lines }) => {
  const namesBeside = (word: Value, all: readonly Value[]) =>
    all.filter(({ kind, line }) => kind === 'text' && line === word.line);
  const [stray] = pairings.flatMap(({ facts, values }) =>
    values.filter((word) => {
      const wanted = facts.filter((fact) => word.kind === 'word' && isSame(fact, word, []));
      const owners = wanted.map((fact) => namesBeside(fact, facts));
      const shown =
        owners.length > 0 && owners.every((some) => some.length > 0) ? namesBeside(word, values) : [];
      return (
        shown.length > 0 &&
        !shown.some((name) => owners.flat().some((owner) => isSame(owner, name, ['form'])))
      );
    }),
  );
  return (
    stray &&
    `It shows the right values, but also "${lines[stray.line]?.text.trim()}". Check that this line should be there.`
  );
};

/** Replies are typed in the brief's order. If two questions have changed places, two wrongs would look like a right. */
const swappedQuestions: Doubt = ({ lines, wanted }) => {
  const promptsIn = (all: readonly ShownLine[]) => all.flatMap(({ text, reply }) => (reply ? text : []));
  const wordsOf = (text = ''): string[] => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  const [asked, briefed] = [promptsIn(lines), promptsIn(wanted.lines)];
  const [own, theirs] = [asked, briefed].map((prompts) => prompts.slice(0, 20).map(wordsOf));
  const has = (nth: number, one: number, other: number) =>
    theirs?.[one]?.some((word) => own?.[nth]?.includes(word) && !theirs[other]?.includes(word));
  const isLike = (nth: number, other: number) => has(nth, other, nth) && !has(nth, nth, other);
  const first = asked
    .slice(0, 20)
    .find((_, one) => asked.some((_, other) => isLike(one, other) && isLike(other, one)));
  return (
    first &&
    `It seems to ask "${first.trim()}" too soon. Ask the questions in the order that the brief gives.`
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
