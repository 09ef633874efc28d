import type { Code } from '../../runs/code.ts';
import { numbersIn } from '../../runs/reading.ts';
import type { Fact } from './fit.ts';
import type { ShownLine } from './playing.ts';
import { folded, placesOf, type Value, type Vocabulary, valuesIn } from './values.ts';

// These functions tell what a model answer works out from what is only its wording.

const wordsIn = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];

/** A text that the answer shows, and that is not written in its code, was typed or made from what was typed. */
export function vocabularyOf(
  { strings }: Code,
  words: readonly string[],
  replies: readonly string[],
  lines: readonly ShownLine[],
): Vocabulary {
  const written = strings.join('\n');
  const isWritten = (text: string) =>
    text.length > 2
      ? folded(written).includes(folded(text).replace(/(?<=...)e?s$/, ''))
      : wordsIn(written).includes(text);
  const typed = replies
    .map((reply) => reply.trim())
    .filter((reply) => /\p{L}/u.test(reply) && !isWritten(reply));
  const known = valuesIn(lines, { words, texts: typed }).flatMap(({ text }) => wordsIn(text));
  const made = lines
    .flatMap(({ text }) => wordsIn(text))
    .filter((word) => !known.includes(word) && !isWritten(word));
  return { words, texts: [...new Set([...typed, ...made])] };
}

/** Gives the facts of each of the answer's runs. */
export function factsOf(
  { strings, numbers }: Code,
  runs: readonly { lines: readonly ShownLine[]; values: readonly Value[] }[],
): Fact[][] {
  const all = runs.flatMap(({ values }) => values);
  const placeOf = placesOf(all);
  const inWording = numbersIn(strings.join('\n'));
  const meaningOf = ({ meanings }: Value) => meanings[0];
  const places = new Map(
    [...new Set(all.map(placeOf))].map((place) => {
      const lists = runs.map(({ values }) =>
        values.filter((value) => placeOf(value) === place).map(meaningOf),
      );
      return [place, { shown: [...new Set(lists.flat())], isSteady: new Set(lists.map(String)).size === 1 }];
    }),
  );
  const varying = new Set(all.filter((value) => !places.get(placeOf(value))?.isSteady).map(meaningOf));

  function needOf(value: Value): Fact['need'] {
    const { shown = [], isSteady = false } = places.get(placeOf(value)) ?? {};
    // A banner may mention an outcome that it does not report.
    if (value.kind === 'word') return isSteady && varying.has(meaningOf(value)) ? 'free' : 'needed';
    if (value.kind === 'text') return 'needed';
    const areAllIn = (list: readonly number[]) =>
      shown.every((each) => list.includes(Math.abs(Number(each))));
    if ((isSteady || shown.length === 1) && areAllIn(inWording)) return 'free';
    if (!isSteady || varying.size === 0) return 'needed';
    return shown.length > 1 ? 'count' : areAllIn(numbers) ? 'free' : 'needed';
  }

  return runs.map(({ lines, values }) =>
    values.map((value) => ({
      ...value,
      need: lines[value.line]?.reply === undefined ? needOf(value) : 'free',
    })),
  );
}
