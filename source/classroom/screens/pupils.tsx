import type { ReactNode } from 'react';
import type { ClassWork } from '../../../machines/classroom/hand-in.ts';
import { type Result, standingOf } from '../../../machines/classroom/result.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { at } from '../../../machines/lists.ts';
import { capitalised } from '../../../machines/names.ts';
import { Announce } from '../../components/announce.tsx';
import { Area, WithAside, WithBelow } from '../../components/areas.tsx';
import { List, rowsForList } from '../../components/list.tsx';
import { Picture } from '../../components/picture.tsx';
import { useSize } from '../../components/size.ts';
import { paintOf, Text } from '../../components/text.tsx';
import type { ListState } from '../../components/use-list.ts';
import { padEnd, widest } from '../../drawing/columns.ts';
import { atLeast, type Block, cut, firstRows, fitName, wrap } from '../../drawing/fit.ts';
import { paint } from '../../drawing/paint.ts';
import { printable } from '../../storage/file-error.ts';
import { signOf } from '../reports/grid.ts';
import { decisionOn, reasonOf, tallyOf, verdictOf } from '../reports/summary.ts';
import { WorstCase } from './cases.tsx';
import { ClassRules, rowsForRules } from './class-rules.tsx';
import { verdictTones } from './mark-text.ts';

export interface PupilRow {
  readonly pupil: string;
  readonly path: string;
  /** There is one for each task, which is `undefined` until it has been marked. */
  readonly results: readonly (Result | undefined)[];
}

export function rowsOf(
  tasks: readonly MarkedTask[],
  { handIns }: ClassWork,
  results: readonly Result[],
): PupilRow[] {
  const found = new Map(results.map((result) => [`${result.pupilNumber} ${result.task}`, result]));
  return handIns.map(({ pupil, path }, index) => ({
    pupil,
    path,
    results: tasks.map(({ name }) => found.get(`${index + 1} ${name}`)),
  }));
}

export const nameOf = ({ pupil }: PupilRow) => printable(pupil);

export const attemptsOf = (row?: Pick<PupilRow, 'results'>) =>
  (row?.results ?? []).flatMap((result) => (result && result.verdict !== 'not attempted' ? result : []));

/** A pupil's first fail, or else their first `unsure`, or else their first attempt. */
export function firstToOpen(row?: Pick<PupilRow, 'results'>): Result | undefined {
  const attempts = attemptsOf(row);
  const first = (verdict: Result['verdict']) => attempts.find((each) => standingOf(each) === verdict);
  return first('fail') ?? first('unsure') ?? attempts[0];
}

interface ResultsProps {
  readonly progress: string;
  /** The marked pupil's summaries are repeated under the list, since a row may be too short for them. */
  readonly summaries: Block;
  readonly summaryRows: number;
  readonly hasGap: boolean;
  readonly footnote: string;
  readonly children: ReactNode;
}

function Results({ progress, summaries, summaryRows, hasGap, footnote, children }: ResultsProps) {
  const { width, height } = useSize();
  const lines = summaries.length > 1 ? summaries : summaries.flatMap((summary) => wrap(summary, width));
  const below = [...(hasGap ? [''] : []), ...atLeast(summaryRows, firstRows(lines, summaryRows))];
  return (
    <>
      <Text tone="strong">{`  ${progress}`}</Text>
      <Area width={width} height={height - below.length - 2}>
        {children}
      </Area>
      <Picture lines={below} />
      <Text tone="faint">{footnote}</Text>
    </>
  );
}

interface PupilsProps {
  readonly tasks: readonly MarkedTask[];
  readonly rows: readonly PupilRow[];
  readonly list: ListState<PupilRow>;
  readonly isRunning: boolean;
  /** This counts what the table does not show, such as unused files. */
  readonly leftOver: string;
}

const leastWhyWidth = 24;

/** The table of pupils, which fills as their programs end. */
export function Pupils({ tasks, rows, list, isRunning, leftOver }: PupilsProps) {
  const isOneTask = tasks.length === 1;
  const hasGap = useSize().height > 16;
  const marked = list.items[list.index];
  const attempts = rows.flatMap(attemptsOf);
  const done = rows.filter(({ results }) => !results.includes(undefined)).length;
  const progress =
    done < rows.length
      ? `${isRunning ? 'Marking' : 'Stopped'}: ${done} of ${rows.length} done${isRunning ? '…' : '.'}`
      : `${tallyOf(attempts)}.`;
  const headings = isOneTask ? ['Verdict'] : tasks.map(({ name }) => capitalised(name));
  const longestVerdict = widest([
    'Verdict',
    ...rows.flatMap(({ results }) => results.flatMap((each) => (each ? verdictOf(each) : []))),
  ]);
  const longestName = widest(['Pupil', ...rows.map(nameOf)]);

  function columns(name: string, cellsIn: (width: number) => Block, why: string, width: number): string {
    const nameWidth = Math.min(longestName, Math.floor(width / 3));
    const room = Math.floor((width - nameWidth) / tasks.length) - 2;
    const cellWidth = Math.min(room, Math.max(isOneTask ? 0 : 'not attempted'.length, longestVerdict));
    const cells = cellsIn(cellWidth).map((cell) => padEnd(cut(cell, cellWidth), cellWidth));
    const whyWidth = width - nameWidth - tasks.length * (cellWidth + 2) - 2;
    const rest = isOneTask || whyWidth >= leastWhyWidth ? [cut(printable(why), whyWidth)] : [];
    return [fitName(name, nameWidth), ...cells, ...rest].join('  ');
  }
  function cell(result: Result | undefined, width: number): string {
    if (!result) return paint.faint('…');
    const words = verdictOf(result);
    return paintOf(verdictTones[standingOf(result)])(words.length <= width ? words : signOf(result));
  }
  function row(each: PupilRow, width: number): string {
    const cells = (room: number) => each.results.map((result) => cell(result, room));
    const first = firstToOpen(each);
    return columns(nameOf(each), cells, first ? reasonOf(first) : '', width);
  }
  const headed = (nth: number, words: string) => (isOneTask ? words : `${headings[nth]}: ${words}`);
  function spoken(each: PupilRow): string {
    const parts = each.results.map((result, nth) => {
      const summary = result?.checks.length
        ? `. ${printable(decisionOn(result) || result.summary).replace(/\.$/, '')}`
        : '';
      return headed(nth, `${result ? verdictOf(result) : 'not marked yet'}${summary}`);
    });
    return `${nameOf(each)}: ${parts.join('. ')}`;
  }

  const shown = firstToOpen(marked);
  const summaryRows = Math.max(2, tasks.length);
  // The chart is of the task that the marked pupil's row points to.
  const charted = tasks.find(({ name }) => name === shown?.task) ?? at(tasks, 0);
  const ofTask = attempts.filter(({ task }) => task === charted.name);
  const hint = done < rows.length ? '' : 'Press s to save the report, the markbook and the feedback.';
  return (
    <>
      <WithAside aside={shown !== undefined && <WorstCase {...shown} />}>
        <WithBelow
          rows={rowsForList(list) + summaryRows + (hasGap ? 3 : 2)}
          leastRowsBelow={rowsForRules(charted)}
          below={<ClassRules task={charted} results={ofTask} />}
        >
          <Results
            progress={rows.length > 0 ? progress : ''}
            summaries={(marked?.results ?? []).map((result, nth) =>
              headed(nth, printable(result ? decisionOn(result) || result.summary : '')),
            )}
            summaryRows={summaryRows}
            hasGap={hasGap}
            footnote={leftOver ? `${leftOver}: press u.` : rows.length > 0 ? hint : ''}
          >
            <List
              list={list}
              empty={{ title: 'Looking for programs…' }}
              heading={(width) => columns('Pupil', () => headings, 'Why', width)}
              row={row}
              spoken={spoken}
            />
          </Results>
        </WithBelow>
      </WithAside>
      {rows.length > 0 && (
        <Announce
          lines={[isRunning ? `Marking ${rows.length} in all.` : `${progress}${leftOver && ` ${leftOver}.`}`]}
        />
      )}
    </>
  );
}
