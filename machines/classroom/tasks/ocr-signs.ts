import { attributeWords, mentionsAttributes, mentionsFighting } from './characters/values.ts';

// The three tasks share their words, so the signs of each are told from the others' here.

const hasNumbers = (code: string, ...numbers: readonly number[]) =>
  numbers.every((number) => new RegExp(`(?<![\\d.])${number}(?!\\d)`).test(code));

const hasAttributes = (code: string) =>
  mentionsAttributes(code) || Object.values(attributeWords).every((words) => words.test(code.toLowerCase()));
const hasContest = (code: string) =>
  /\bw[io]n(?:s|ner)?\b|\blose[rs]?\b|\b(?:tie|draw)\b|\bdie[sd]\b|\bdead\b|killed/i.test(code);
const dividesByFive = (code: string) => /\/ *5(?!\d)/.test(code);
const savesFile = (code: string) => /\.write|dump\(|\bopen\(.*["'][wa]|file *=|sqlite/.test(code);

export function signsOfEncounter(code: string): boolean {
  const throwsSix = hasNumbers(code, 6);
  if (!hasAttributes(code)) return throwsSix && dividesByFive(code) && hasContest(code);
  const makesNobody = !hasNumbers(code, 12) && !savesFile(code);
  return (
    dividesByFive(code) ||
    (hasContest(code) && mentionsFighting(code)) ||
    (throwsSix && (hasContest(code) || makesNobody))
  );
}

/** An encounter may roll its characters too, but only an answer to both tasks also stores them. */
export function signsOfCharacters(code: string): boolean {
  const throwsBoth = hasNumbers(code, 12, 4) || hasNumbers(code, 13, 5);
  if (signsOfEncounter(code)) return throwsBoth && savesFile(code);
  if (hasAttributes(code)) return savesFile(code) || hasNumbers(code, 12) || hasNumbers(code, 4);
  return (
    throwsBoth && (hasNumbers(code, 10) || savesFile(code)) && code.includes('/') && !offersThreeDice(code)
  );
}

const offersThreeDice = (code: string) =>
  /(?<![\d.])4\D{1,30}(?:2\D{1,9})?6\D{1,30}(?:3\D{1,9})?12(?!\d)/.test(code);

export const signsOfDice = (code: string) =>
  offersThreeDice(code) ||
  (/sides|sided|dice|\bdie\b|\broll|\bthrow/i.test(code) &&
    !hasAttributes(code) &&
    !signsOfCharacters(code) &&
    !signsOfEncounter(code));
