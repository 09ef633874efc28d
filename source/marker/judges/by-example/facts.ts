import { remembered } from '../../runs/cache.ts';
import type { Code } from '../../runs/code.ts';
import { numbersIn } from '../../runs/reading.ts';
import type { AnswerRun } from './cases.ts';
import type { Fact } from './fit.ts';
import { folded, placesIn, type Value, type Vocabulary, valuesIn } from './values.ts';

/** A run of the answer that a pupil's program must match. */
export type Case = AnswerRun & Readonly<{ vocabulary: Vocabulary; facts: readonly Fact[] }>;

const wordsIn = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];

/** A text that the answer shows, and that is not written in its code, was typed or made from what was typed. */
function vocabularyOf({ strings }: Code, words: readonly string[], found: AnswerRun): Vocabulary {
  const written = strings.join('\n');
  const isWritten = (text: string) =>
    text.length > 2
      ? folded(written).includes(folded(text).replace(/(?<=...)e?s$/, ''))
      : wordsIn(written).includes(text);
  const replies = [...(found.earlier?.replies ?? []), ...found.replies].map((reply) => reply.trim());
  const typed = replies.filter((reply) => /\p{L}/u.test(reply) && !isWritten(reply));
  const lines = [...(found.run.given ?? []).map(({ name, text }) => ({ file: name, text })), ...found.lines];
  const known = valuesIn(lines, { words, texts: typed }).flatMap(({ text }) => wordsIn(text));
  const made = lines.flatMap(({ text }) => wordsIn(text)).filter((word) => !known.includes(word));
  return { words, texts: [...new Set([...typed, ...made.filter((word) => !isWritten(word))])] };
}

/** Tells what the answer works out from what is only its wording. */
export function withFacts(code: Code, words: readonly string[], found: readonly AnswerRun[]): Case[] {
  const runs = found.map((each) => {
    const vocabulary = vocabularyOf(code, words, each);
    return { ...each, vocabulary, values: valuesIn(each.lines, vocabulary) };
  });
  const placeOf = placesIn(runs);
  const meaningOf = ({ meanings }: Value) => meanings[0];
  const seenAt = remembered((place: string) => {
    const lists = runs.map(({ values }) => values.filter((each) => placeOf(each) === place).map(meaningOf));
    return { shown: [...new Set(lists.flat())], isSteady: new Set(lists.map(String)).size === 1 };
  });
  const all = runs.flatMap(({ values }) => values);
  const varying = new Set(all.filter((value) => !seenAt(placeOf(value)).isSteady).map(meaningOf));
  const inWording = numbersIn(code.strings.join('\n'));

  function needOf(value: Value): Fact['need'] {
    const { shown, isSteady } = seenAt(placeOf(value));
    if (value.line.reply !== undefined) return 'free';
    if (value.kind === 'text') return 'needed';
    if (value.kind === 'word' && !words.map(folded).includes(folded(value.text))) return 'free';
    // A banner may mention an outcome that it does not report.
    if (value.kind === 'word') return isSteady && varying.has(meaningOf(value)) ? 'free' : 'needed';
    const areAllIn = (list: readonly number[]) =>
      shown.every((each) => list.includes(Math.abs(Number(each))));
    if ((isSteady || shown.length === 1) && areAllIn(inWording)) return 'free';
    if (!isSteady || varying.size === 0) return 'needed';
    return shown.length > 1 ? 'count' : areAllIn(code.numbers) ? 'free' : 'needed';
  }
  return runs.map((run) => ({ ...run, facts: run.values.map((each) => ({ ...each, need: needOf(each) })) }));
}
