import { historyOf, type Line, numberIn, type Variable } from './lines.ts';

/**
 * The earlier line that plainly caused a crash: a throw that scored 0, or the one reply that was left as text
 * although the others were made numbers.
 */
export function causeOf(lines: readonly Line[], crash: Line, isWrongType: boolean): Line | undefined {
  const makerOf = (variable: Variable) => historyOf(lines, crash, variable).at(-1);
  if (!isWrongType)
    return crash.reads
      .filter(({ value }) => value === 0)
      .map(makerOf)
      .find((line) => line && line.thrown.length > 0 && !line.isSum);
  const texts = crash.reads.filter((each) => typeof each.value === 'string' && !Number.isNaN(numberIn(each)));
  const converts = ({ asked, changes }: Line) =>
    asked.length > 0 && changes.some(({ value }) => typeof value === 'number');
  const [maker] = texts.map(makerOf);
  return texts.length === 1 && maker?.asked.length && lines.filter(converts).length > 1 ? maker : undefined;
}
