import { type Result, standingOf } from '../../../machines/classroom/result.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { at } from '../../../machines/lists.ts';
import { Area } from '../../components/areas.tsx';
import { List } from '../../components/list.tsx';
import { Picture } from '../../components/picture.tsx';
import { useSize } from '../../components/size.ts';
import { paintOf } from '../../components/text.tsx';
import type { ListState } from '../../components/use-list.ts';
import { widest } from '../../drawing/columns.ts';
import { atLeast, firstRows, fitName, spread, windowStart, wrap } from '../../drawing/fit.ts';
import { paint } from '../../drawing/paint.ts';
import { printable } from '../../storage/file-error.ts';
import { signOf, standings, unitOf, unitsOf } from '../reports/grid.ts';
import { decisionOn } from '../reports/summary.ts';
import { timeOf, verdictTones } from './mark-text.ts';
import { firstToOpen, nameOf, type PupilRow } from './pupils.tsx';

const cellOf = (result: Result | undefined) =>
  result ? paintOf(verdictTones[standingOf(result)])(signOf(result)) : paint.faint('…');

function stateOf(result: Result | undefined): string {
  if (!result) return 'not marked yet';
  const { word } = standings[standingOf(result)];
  return result.savedAt && result.verdict !== 'not attempted' ? `${word}, ${timeOf(result.savedAt)}` : word;
}

const whyOf = (result: Result | undefined) => (result ? printable(decisionOn(result) || result.summary) : '');

const countDone = ({ results }: PupilRow) =>
  results.filter((each) => each && standingOf(each) === 'pass').length;

const leastNameWidth = 12;
/** A space follows the name, and brackets go round the marked cell. */
const spareColumns = 3;
const edgeColumns = 4;

/** Chooses the columns in view. A slot is an exercise's place in the course, or `undefined` for the gap after a unit. */
function layOut(tasks: readonly MarkedTask[], column: number, longestName: number, width: number) {
  const slots = unitsOf(tasks)
    .flatMap((unit) => [...unit, undefined])
    .slice(0, -1);
  const nameWidth = Math.min(longestName, Math.max(leastNameWidth, width - slots.length - spareColumns));
  const whole = width - nameWidth - spareColumns;
  const room = slots.length <= whole ? whole : whole - edgeColumns;
  const start = windowStart(slots.length, slots.indexOf(column), room);
  const places = (some: typeof slots) => some.filter((slot) => slot !== undefined);
  const [before, after] = [places(slots.slice(0, start)), places(slots.slice(start + room))];
  return { nameWidth, shown: slots.slice(start, start + room), before, after };
}

interface GridProps {
  readonly tasks: readonly MarkedTask[];
  readonly rows: readonly PupilRow[];
  readonly list: ListState<PupilRow>;
  readonly column: number;
}

/** Pupils against exercises. It scrolls both ways, and a sign at each edge stands for the exercises beyond it. */
export function Grid({ tasks, rows, list, column }: GridProps) {
  const { width, height } = useSize();
  const marked = list.items[list.index];
  const longestName = widest(['Pupil  Unit', ...rows.map(nameOf)]);
  const { nameWidth, shown, before, after } = layOut(tasks, column, longestName, width - 2);
  const units = unitsOf(tasks);

  function line(
    name: string,
    cell: (nth: number) => string,
    edge: (hidden: readonly number[]) => string,
    [open, close] = '  ',
  ): string {
    const cells = shown.map((nth) =>
      nth === undefined ? ' ' : nth === column ? `${open}${cell(nth)}${close}` : cell(nth),
    );
    const [left, right] = [before, after].map((hidden) => (hidden.length > 0 ? edge(hidden) : ' '));
    const scrolls = before.length + after.length > 0;
    return `${fitName(name, nameWidth)} ${scrolls ? `${left} ${cells.join('')} ${right}` : cells.join('')}`;
  }
  function row(each: PupilRow): string {
    function edge(hidden: readonly number[]): string {
      const worst = firstToOpen({ results: hidden.map((nth) => each.results[nth]) });
      return worst ? cellOf(worst) : ' ';
    }
    return line(nameOf(each), (nth) => cellOf(each.results[nth]), edge, each === marked ? '[]' : '  ');
  }
  /** A unit's number is written from its first exercise in view. */
  function numberAt(nth: number): string {
    const unit = units.findIndex((each) => each.includes(nth));
    const free = at(units, unit).filter((each) => shown.includes(each) && each !== column);
    const number = free.length >= `${unit + 1}`.length ? `${unit + 1}` : '';
    return nth === column ? '▼' : (number[free.indexOf(nth)] ?? ' ');
  }
  const heading = () =>
    line(spread('Pupil', 'Unit', nameWidth), numberAt, (hidden) => (hidden === before ? '◄' : '►'));

  const task = at(tasks, column);
  const result = marked?.results[column];
  const rowsBelow = height > 24 ? 3 : 2;
  const below = [
    spread(paint.strong(printable(task.title)), marked ? stateOf(result) : '', width),
    ...firstRows(wrap(whyOf(result), width), rowsBelow),
  ];
  const place = `${printable([unitOf(task), task.title].filter(Boolean).join(', '))}, exercise ${column + 1} of ${tasks.length}`;
  const spoken = (each: PupilRow) =>
    `${nameOf(each)}, ${place}: ${stateOf(result)}. ${whyOf(result)} ${countDone(each)} done`;
  return (
    <>
      <Area width={width} height={height - rowsBelow - 1}>
        <List
          list={list}
          empty={{ title: 'Looking for programs…' }}
          heading={heading}
          row={row}
          spoken={spoken}
        />
      </Area>
      <Picture lines={atLeast(rowsBelow + 1, below)} />
    </>
  );
}
