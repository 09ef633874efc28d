// Finds the numbers in a program's output, and prepares its lines for comparison.

const numberWords = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
export const inWords = (number: number) => numberWords[number] ?? String(number);

// biome-ignore lint/suspicious/noControlCharactersInRegex: it matches a terminal's colour and cursor codes.
export const withoutEscapes = (text: string) => text.replace(/\x1b(?:\[[\d;?]*[a-z]|c)/gi, '');

/** Every number in a text, in figures or in words, without its sign. */
export const numbersIn = (text: string) =>
  (withoutEscapes(text).match(/\d+(?:\.\d+)?|[a-z]+/gi) ?? [])
    .map((token) => (Number(token) >= 0 ? Number(token) : numberWords.indexOf(token.toLowerCase())))
    .filter((number) => number >= 0);

export const linesOf = (text: string) =>
  withoutEscapes(text)
    .split(/[\r\n]+/)
    .map((line) => line.trim().slice(0, 500))
    .filter((line) => line !== '');

export const wordsIn = (text: string): string[] => text.match(/\w+/g) ?? [];

export const mentions = (text: string, number: number) => numbersIn(text).includes(number);

/** For each person, a pattern that matches every way in which a program refers to them. */
export type Owners = readonly RegExp[];

/** This symbol replaces a name in a line, so that the name's letters and digits are not read as words or numbers. */
export const ownerMark = (owner: number) => String.fromCodePoint(0x2460 + owner);
export const anyOwner = /[①-⑳]/g;
export const ownersIn = (line: string) =>
  (line.match(anyOwner) ?? []).map((mark) => mark.charCodeAt(0) - 0x2460);

/** The lines of a text in lower case, with an `ownerMark` in place of each mention of a person. */
export function markedLines(text: string, owners: Owners): string[] {
  const plain = withoutEscapes(text).toLowerCase().replace(anyOwner, '');
  return linesOf(owners.reduce((marked, pattern, owner) => marked.replace(pattern, ownerMark(owner)), plain));
}

/** A line's words alone, so that two runs can be compared whatever their numbers, bars and padding. */
export const wordingOf = (line: string) =>
  (line.match(/[a-z]+|[①-⑳]|\p{Extended_Pictographic}/gu) ?? [])
    .map((word) => word.replace(/(?<=..)s$|(?<=^a)n$/, '').replace(/^(.)\1+$/, '$1'))
    .filter((word, index, words) => word !== words[index - 1])
    .join(' ');

export const isClose = (one: number | undefined, other: number) =>
  one !== undefined && Math.abs(one - other) < 1e-6;

/** The items of `items` that are left when one is taken out for each of `taken`. */
export function without(items: readonly number[], taken: readonly number[]): number[] {
  const left = [...items];
  for (const each of taken) if (left.includes(each)) left.splice(left.indexOf(each), 1);
  return left;
}

/** Removes the numbers that every run shows, which leaves those that depend on the dice. */
export function varying(runs: readonly (readonly number[])[]): number[][] {
  const common = runs.reduce((shared, numbers) => without(shared, without(shared, numbers)), runs[0] ?? []);
  return runs.map((numbers) => without(numbers, common));
}
