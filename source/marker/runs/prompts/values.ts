import { mentions } from '../reading.ts';

// A task describes the values that its programs ask for. That is all that the code which answers prompts knows of it.

/** A value that the user types in. */
export interface Field {
  readonly name: string;
  /** Matches a prompt, in lower case, that asks for it. */
  readonly words: RegExp;
  /** Matches a variable that would hold it. */
  readonly variable: RegExp;
  /** Matches a prompt that asks for it without naming it, such as "Player 1:". */
  readonly barePrompt?: RegExp;
  /** The replies to give in turn, if the value is text. A field without them is a number. */
  readonly texts?: readonly string[];
}

/** A number that the user picks from a few, which a program may offer as a menu. */
export interface Choice extends Pick<Field, 'words' | 'variable'> {
  readonly options: readonly number[];
  /** The option to pick when the case does not say. */
  readonly usual: number;
  /** Matches what the number counts. A prompt with this word certainly asks for the choice. */
  readonly unit: RegExp;
}

/** The people or things that the fields describe. */
export interface Subjects {
  readonly count: number;
  readonly words: RegExp;
  /** Matches any mention of them or of their values. */
  readonly details: RegExp;
}

export interface AskedValues {
  readonly fields: readonly Field[];
  readonly subjects?: Subjects;
  readonly choice?: Choice;
}

export const offersAll = (choice: Choice | undefined, words: string) =>
  choice?.options.every((option) => mentions(words, option)) ?? false;

/** The fields that some words mention, in the order of their mention. */
export const fieldsMentioned = ({ fields }: AskedValues, words: string) =>
  fields
    .map((field) => ({ field, index: words.search(field.words) }))
    .filter(({ index }) => index >= 0)
    .sort((one, other) => one.index - other.index)
    .map(({ field }) => field);
