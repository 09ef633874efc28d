import { winningSide } from '../../../../machines/cricket/innings.ts';
import { at, countOf, otherSide } from '../../../../machines/lists.ts';
import { bestFirst, type Score, type Slots } from '../../../../machines/scores/top-scores.ts';
import { type Judgement, unsure } from '../../runs/result.ts';
import { type Game, runsIn, tableInWords } from './plan.ts';
import {
  figuresIn,
  mayBeRank,
  namesIn,
  type Row,
  rowsIn,
  showsScore,
  winnersIn,
  withoutFigures,
} from './screen.ts';

// Checks the winner and the top scores that a program shows.

export const fault = (expected: string, got: string, slip = got): Judgement => ({
  verdict: 'fail',
  expected,
  got,
  slip,
});

export function checkWinner(game: Game, lastLines: readonly string[]): Judgement | undefined {
  const runs = runsIn(game);
  const winner = winningSide(...runs);
  const named = winnersIn(lastLines.join('\n'), game.names);
  const [first] = named;
  if (first === winner && named.length < 2) return undefined;
  if (first === undefined || (winner !== undefined && named.length > 1))
    return unsure(
      `The winner could not be read. After a win, show the name and then "wins", as in "${game.names[winner ?? 0]} wins".`,
    );
  const got = `It says that ${at(game.names, first)} wins`;
  if (winner === undefined)
    return fault(`Nobody wins, since both have ${runs[0]}.`, `${got}.`, `${got} when the scores are level.`);
  return fault(
    `${game.names[winner]} wins, by ${runs[winner]} to ${runs[otherSide(winner)]}.`,
    `${got}.`,
    `${got}, but ${game.names[winner]} scored more.`,
  );
}

const quote = (line: string) => `"${line.replace(/\s+/g, ' ')}"`;

/** `earlier` has the scores that the table held before, which an emptied table must not show even without a name. */
export function checkTable(table: Slots, lines: readonly string[], earlier: Slots): Judgement | undefined {
  const wanted = bestFirst(table);
  const isWanted = (row: Row) => wanted.some((score) => showsScore(row, score));
  const rows = rowsIn(lines.join('\n')).filter((row) => isWanted(row) || !mayBeRank(row.line));
  const others = lines.filter((line) => !rows.some((row) => row.line === line));
  const hasScoreOf = (scores: Slots) => (line: string) =>
    scores.some(({ score }) => score > table.length && figuresIn(line).includes(score));
  const extra = rows.filter((row) => !isWanted(row));
  const strays = [
    ...extra.map(({ line }) => line),
    ...others.filter(hasScoreOf(wanted.length > 0 ? [] : earlier)),
  ];
  const linesFor = (score: Score) =>
    rows.filter((row) => showsScore(row, score)).map(({ line }) => withoutFigures(line));
  const held = (one: Score) =>
    wanted.filter(({ name, score }) => name === one.name && score === one.score).length;
  const missing = wanted.filter((score) => linesFor(score).length < held(score));
  // A score may fairly be shown a second time, as a champion's is, but no more often than that.
  const repeated = wanted.find((score) =>
    linesFor(score).some((line, _, all) => countOf(all, line) > 2 * held(score)),
  );
  if (missing.length + strays.length === 0 && !repeated) return undefined;
  if (missing.length > 0 && others.some((line) => namesIn(line).length > 0 || hasScoreOf(missing)(line)))
    return unsure('The top scores could not be read. Show each name with its score, on a line of its own.');

  const isMisplaced = ({ name, score }: Score) =>
    extra.some((row) => row.name === name) && extra.some((row) => row.numbers.includes(score));
  const differences = [
    missing.length > 0 && `should have ${tableInWords(missing)}`,
    strays[0] && `should not have ${quote(strays[0])}`,
    repeated && `show ${tableInWords([repeated])} too many times`,
  ].filter(Boolean);
  const shown = lines.filter((line) => !others.includes(line) || strays.includes(line)).map(quote);
  return fault(
    wanted.length > 0 ? `The top scores are ${tableInWords(wanted)}.` : 'Every slot is empty.',
    shown.length > 0 ? `It shows ${shown.join(', ')}.` : "It shows nobody's score.",
    missing.length > 1 && missing.every(isMisplaced)
      ? 'The names do not stay with their scores.'
      : `The top scores ${differences.join(', and ')}.`,
  );
}
