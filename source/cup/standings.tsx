import { type Cup, decidedIn, queueOf } from '../../machines/cup/cup.ts';
import type { Fixture } from '../../machines/cup/fixture.ts';
import { battingOrder } from '../../machines/cup/games.ts';
import type { Entrant } from '../../machines/cup/plan.ts';
import { tableOf } from '../../machines/cup/table.ts';
import { table, widest } from '../drawing/columns.ts';
import { fitName, type Size } from '../drawing/fit.ts';
import { entry, type Paint, paint, sidePaints } from '../drawing/paint.ts';
import { drawBracket } from './bracket.ts';
import { fixtureInWords, stageOf, tableAlign, tableHeadings, tableRow, tieBreaksIn } from './text.ts';

export interface StandingsProps {
  readonly cup: Cup;
  /** Enter plays this fixture. Its players have the colours that they will have in the game. */
  readonly marked?: Fixture;
}

interface Drawing {
  readonly width: number;
  readonly heading: string;
  readonly lines: readonly string[];
  /** This row is in view until the user scrolls. */
  readonly centre?: number;
}

const paintIn =
  (marked?: Fixture) =>
  (player: Entrant): Paint =>
    (marked && sidePaints[battingOrder(marked).indexOf(player)]) ?? String;

const tableWidth = 52;

function drawTable({ cup, marked }: StandingsProps, size: Size): Drawing {
  const width = Math.min(tableWidth, size.width);
  const standings = tableOf(cup.plan, cup.fixtures);
  const rowsWith = (nameOf: (player: Entrant) => string) =>
    table(
      [tableHeadings, ...standings.map((row, place) => tableRow(row, place, nameOf(row.player)))],
      tableAlign,
    );
  const room = width - widest(rowsWith(() => ''));
  const [heading = '', ...rows] = rowsWith((player) => paintIn(marked)(player)(fitName(player.name, room)));
  const notes = tieBreaksIn(standings, width).map((note) => paint.faint(note));
  const finalLine = paint.faint('╌╌ the top two play the final '.padEnd(width, '╌'));
  return {
    width,
    heading,
    lines: [...rows.toSpliced(2, 0, finalLine), ...(notes.length > 0 ? ['', ...notes] : [])],
  };
}

/** The results come first, in the order played, and then the fixtures that are ready. */
export function drawFixtures({ cup, marked }: StandingsProps, size: Size): Drawing {
  const width = Math.min(64, size.width);
  const fixtures = [...decidedIn(cup), ...queueOf(cup)];
  const lines = fixtures.flatMap((fixture, nth) => {
    const before = fixtures[nth - 1];
    const isNewStage = !before || stageOf(before) !== stageOf(fixture);
    const words = fixture.isDecided
      ? fixtureInWords(fixture, width)
      : entry(fixtureInWords(fixture, width - 2), fixture === marked);
    return [...(isNewStage ? [{ words: paint.accent(stageOf(fixture)) }] : []), { words, fixture }];
  });
  const centre = marked
    ? lines.findIndex((line) => 'fixture' in line && line.fixture === marked)
    : lines.length;
  return { width, heading: 'Fixtures', lines: lines.map(({ words }) => words), centre };
}

export function drawStandings(props: StandingsProps, size: Size): Drawing {
  const { cup, marked } = props;
  return cup.plan.format === 'league'
    ? drawTable(props, size)
    : drawBracket(cup, { size, marked, paintFor: paintIn(marked) });
}
