import { type Result, standingOf, type Verdict } from '../../../machines/classroom/result.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { countOf } from '../../../machines/lists.ts';
import type { Sidebar } from '../../components/frame.tsx';
import { Picture } from '../../components/picture.tsx';
import { useSize } from '../../components/size.ts';
import { cut, firstRows, spread, wrap } from '../../drawing/fit.ts';
import { paint } from '../../drawing/paint.ts';
import { printable } from '../../storage/file-error.ts';
import { counted } from '../../text/phrases.ts';
import { commonSlips } from '../reports/common-slips.ts';
import { standings } from '../reports/grid.ts';
import { isToday, timeOf } from './mark-text.ts';
import { attemptsOf, type PupilRow } from './pupils.tsx';

/** A pupil needs help if the program that they saved last fails. Today's come first, from the longest wait. */
export function needingHelp(rows: readonly PupilRow[]): Result[] {
  const bySave = (one: Result, other: Result) => (one.savedAt ?? 0) - (other.savedAt ?? 0);
  const isOld = ({ savedAt = 0 }: Result) => Number(!isToday(savedAt));
  return rows
    .flatMap((row) => attemptsOf(row).sort(bySave).slice(-1))
    .filter((result) => standingOf(result) === 'fail')
    .sort((one, other) => isOld(one) - isOld(other) || bySave(one, other));
}

interface Board {
  readonly tally: string;
  readonly stuck: readonly { name: string; title: string; since: string }[];
  readonly slip?: { heading: string; words: string };
}

function ClassBoard({ tally, stuck, slip }: Board) {
  const { width, height } = useSize();
  const top = [
    ...wrap(tally, width),
    '',
    spread(paint.strong(`Needs help: ${stuck.length}`), paint.faint(stuck.length > 0 ? 'since' : ''), width),
  ];
  const bottom = slip
    ? ['', paint.strong(slip.heading), ...firstRows(wrap(slip.words, width), height > 24 ? 6 : 4)]
    : [];
  const room = height - top.length - bottom.length;
  const shown = stuck.slice(0, 2 * stuck.length <= room ? undefined : Math.max(0, (room - 1) >> 1));
  const lines = shown.flatMap(({ name, title, since }) => [
    spread(paint.alarm(name), since, width),
    paint.faint(cut(`  ${title}`, width)),
  ]);
  const more = shown.length < stuck.length ? [`and ${stuck.length - shown.length} more: press h`] : [];
  return <Picture lines={[...top, ...lines, ...more, ...bottom]} />;
}

/** The class's scoreboard: who needs help, and the commonest slip. */
export function classSidebar(tasks: readonly MarkedTask[], rows: readonly PupilRow[]): Sidebar {
  const attempts = rows.flatMap(attemptsOf);
  const titleOf = (task: string) => printable(tasks.find(({ name }) => name === task)?.title ?? task);
  const count = (verdict: Verdict) =>
    `${countOf(attempts.map(standingOf), verdict)} ${standings[verdict].word}`;
  const stuck = needingHelp(rows).map(({ pupil, task, savedAt }) => ({
    name: printable(pupil),
    title: titleOf(task),
    since: savedAt ? timeOf(savedAt) : '',
  }));
  const [commonest] = commonSlips(attempts);
  const slip = commonest && {
    heading: `Commonest slip: ${counted(commonest.madeBy.length, 'pupil')}`,
    words: `${titleOf(commonest.task)}: ${printable(commonest.words)}`,
  };
  return {
    title: `The class: ${count('pass')}`,
    body: <ClassBoard tally={`${count('fail')}, ${count('unsure')}`} stuck={stuck} slip={slip} />,
    strip: () => [`Needs help: ${stuck.map(({ name }) => name).join(', ') || 'nobody'}`],
  };
}
