import { type Cup, knockoutOf } from '../../machines/cup/cup.ts';
import type { Fixture } from '../../machines/cup/fixture.ts';
import type { Entrant } from '../../machines/cup/plan.ts';
import { at, range } from '../../machines/lists.ts';
import { padEnd, spaces, widest, widthOf } from '../drawing/columns.ts';
import { cut, cutName, type Size } from '../drawing/fit.ts';
import { type Paint, paint } from '../drawing/paint.ts';
import { roundName } from './text.ts';

/** A column holds a name, its runs and the lines to the next round. */
const leastColumn = 13;
const besideName = 6;

interface BracketView {
  readonly size: Size;
  readonly marked?: Fixture;
  paintFor(player: Entrant): Paint;
}

/** Earlier rounds are left out while the bracket is too large, as far as the round of the marked fixture. */
function roundsInView(depth: number, { size, marked }: BracketView) {
  const columns = Math.floor(size.width / leastColumn);
  const latest = depth - 1 - Math.floor(Math.log2(marked?.number ?? 1));
  const first =
    range(latest).find((round) => depth - round < columns && 2 ** (depth - round) <= size.height) ?? latest;
  return range(Math.min(columns, depth + 1 - first), first);
}

function joint(row: number, top: number, bottom: number): string {
  const middle = (top + bottom) >> 1;
  if (row === middle) return row === top ? '┬' : '├';
  return row === top ? '╮' : row === bottom ? '╯' : row > top && row < bottom ? '│' : ' ';
}

/** Returns the bracket's heading and lines, and the row of the marked fixture. */
export function drawBracket(cup: Cup, view: BracketView) {
  const { size, marked, paintFor } = view;
  const { bracket, fixtures } = knockoutOf(cup);
  const rounds = roundsInView(bracket.length - 1, view);
  const count = at(bracket, at(rounds, 0)).length;
  const pitch = 2 * count - 1 <= size.height ? 2 : 1;
  const rowOf = (column: number, line: number) => Math.floor(pitch * (2 ** column * (line + 0.5) - 0.5));
  const wanted = Math.max(leastColumn + 2, widest(cup.plan.players.map(({ name }) => name)) + besideName + 1);
  const width = Math.min(wanted, Math.floor(size.width / rounds.length));

  function cell(round: number, line: number): string {
    const lines = at(bracket, round);
    const player = lines[line];
    if (!player) return paint.faint(round === 0 ? ` bye ${'╌'.repeat(width - 6)}` : '─'.repeat(width - 1));
    if (lines.length === 1) return ` ${paint.marked(cutName(player.name, width - 1))}`;
    const fixture = fixtures.find(({ number }) => number === (lines.length + line) >> 1);
    const isOut = fixture?.winner !== undefined && fixture.winner !== player;
    const runs = fixture?.isForfeit ? (isOut ? '×' : undefined) : fixture?.games.at(-1)?.[line % 2];
    const end = runs === undefined ? '' : ` ${runs}`;
    const label = ` ${cutName(player.name, width - 3 - end.length)}${end} `;
    return (
      (isOut ? paint.faint : paintFor(player))(label) + paint.faint('─'.repeat(width - 1 - widthOf(label)))
    );
  }

  const columns = rounds.map((round, column) => {
    const rows = at(bracket, round).map((_, line) => rowOf(column, line));
    return range(pitch * (count - 1) + 1).map((row) => {
      const line = rows.indexOf(row);
      const pair = 2 * Math.floor(row / (pitch * 2 ** (column + 1)));
      const edge = rows.length > 1 ? joint(row, at(rows, pair), at(rows, pair + 1)) : '';
      return (line < 0 ? spaces(width - 1) : cell(round, line)) + paint.faint(edge);
    });
  });
  const markedRound = bracket.findIndex(({ length }) => length <= 2 * (marked?.number ?? 1));
  const markedLine = 2 * (marked?.number ?? 1) - at(bracket, markedRound).length;
  return {
    width: width * rounds.length,
    heading: rounds
      .map((round) => padEnd(cut(` ${roundName(at(bracket, round).length)}`, width), width))
      .join(''),
    lines: at(columns, 0).map((_, row) => columns.map((column) => column[row]).join('')),
    centre: rowOf(markedRound - at(rounds, 0), markedLine),
  };
}
