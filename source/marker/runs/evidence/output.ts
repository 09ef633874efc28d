import { numbersIn } from '../reading.ts';
import { afterLastThrow, type Clue, holds, isSamePlace, type Line, only, reads, setterOf } from './lines.ts';

// Finds the line that shows or stores the wrong thing.

/** The lines from the last throw up to the next question. */
function lastTurn(lines: readonly Line[]): Line[] {
  const after = afterLastThrow(lines);
  const end = after.findIndex(({ asked }, nth) => nth > 0 && asked.length > 0);
  return after.slice(0, end < 0 ? undefined : end);
}

/** Points to the only line that reports a throw, if the face was there for it to show. */
export const reporterOf =
  (face: number, misnamed: readonly number[] = []): Clue =>
  (lines) => {
    const turn = lastTurn(lines);
    const reports = ({ printed, reads, thrown }: Line) =>
      printed !== '' &&
      (reads.length + thrown.length > 0 || misnamed.map(String).includes(numbersIn(printed).join()));
    const line = only(turn.filter(reports));
    const hasFace = ({ changes }: Line) => changes.some((each) => each.name !== '' && holds(each, face));
    const isAtHand =
      line &&
      (line.thrown.length > 0 ||
        line.reads.some((each) => holds(each, face)) ||
        turn.some((each) => each.call === line.call && hasFace(each)));
    return isAtHand && !line.reads.some(({ value, size }) => value === null && size === 0) ? line : undefined;
  };

/** Points to a line that starts the same file afresh more than once. */
export const overwriter: Clue = (lines, { code }) => {
  const openings = lines.filter(({ kind }) => kind === 'new file');
  const saves = lines.filter(({ kind }) => kind === 'save');
  // A block that opens a file comes back to its heading to close it, so only the openings before a save count.
  const used = new Set(saves.map((save) => openings.findLast(({ index }) => index < save.index)));
  const nameIn = (line: Line) => [...line.reads.map(({ value }) => value), code.factsAt(line).strings[0]];
  const names = new Set([...used].map((line) => line && nameIn(line).join()));
  return used.size > 1 && names.size === 1 ? only([...used].slice(1)) : undefined;
};

/** Points to a line that replaces a text which was being built up, and has not been used yet. */
export const replacer: Clue = (lines) =>
  only(
    lines.filter((line) =>
      line.changes.some((variable) => {
        if (variable.name === '' || typeof variable.value !== 'string') return false;
        const builder = setterOf(lines, line, variable);
        if (!builder?.isSum || !line.isSum || reads(line, variable)) return false;
        return (
          builder.asked.length === 0 &&
          !lines.slice(builder.index + 1, line.index).some((each) => reads(each, variable))
        );
      }),
    ),
  );

/** Points to a line that stores a variable which has been stored already, with no change in between. */
export const repeatedSave: Clue = (lines) => {
  const saved = lines
    .filter(({ kind }) => kind === 'save')
    .flatMap((line) =>
      line.reads
        .filter(({ value }) => value !== null)
        .map((each) => ({ line, address: each.address, setter: setterOf(lines, line, each) })),
    )
    .filter(({ setter }) => setter && setter.reads.length + setter.asked.length + setter.thrown.length > 0);
  const repeats = saved.filter(({ line, address, setter }, nth) =>
    saved
      .slice(0, nth)
      .some(
        (each) =>
          each.address === address &&
          each.setter === setter &&
          (each.line === line || !isSamePlace(each.line, line)),
      ),
  );
  return only(repeats.map(({ line }) => line));
};
