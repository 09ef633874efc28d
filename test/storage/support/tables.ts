import { attempt, FileError } from '../../../source/storage/file-error.ts';
import { parseRoster } from '../../../source/storage/roster.ts';
import { parseScores } from '../../../source/storage/scores.ts';

export const scoresIn = (content: string | Buffer) => parseScores('HiScores.txt', Buffer.from(content));
export const rosterIn = (content: string | Buffer) => parseRoster('Characters.csv', Buffer.from(content));

/** Scores written as the rules write them: "Ricky 12, Sachin 45". */
export const slots = (list: string) =>
  list
    .split(', ')
    .map((each) => ({ name: each.replace(/ \d+$/, ''), score: Number(each.split(' ').at(-1)) }));

/** The message of the FileError that the work must throw. */
export function faultOf(work: () => unknown): string {
  const outcome = attempt(work);
  if (outcome instanceof FileError) return outcome.message;
  throw new Error(`expected a FileError, but got ${JSON.stringify(outcome)}`);
}
