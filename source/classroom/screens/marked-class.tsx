import { useSelector } from '@xstate/react';
import { useMemo, useState } from 'react';
import type { ActorRefFrom } from 'xstate';
import { withDecisions } from '../../../machines/classroom/decisions.ts';
import { looseEndsOf } from '../../../machines/classroom/hand-in.ts';
import type { markMachine } from '../../../machines/classroom/mark.ts';
import { isAllMarked } from '../../../machines/classroom/marking.ts';
import { type Result, standingOf } from '../../../machines/classroom/result.ts';
import { at, clampIndex } from '../../../machines/lists.ts';
import { useDialog } from '../../app/hooks.ts';
import { Announce, useAnnouncer } from '../../components/announce.tsx';
import { bind, lowestPriority, lowPriority, sideKeys } from '../../components/bindings.ts';
import { Placard } from '../../components/placard.tsx';
import { useList } from '../../components/use-list.ts';
import { Screen } from '../../screens/screen.tsx';
import { printable } from '../../storage/file-error.ts';
import { counted } from '../../text/phrases.ts';
import { gridKey, unitsOf } from '../reports/grid.ts';
import { countLooseEnds } from '../reports/summary.ts';
import { folderForReports, reportNames } from '../where-to-save.ts';
import { classSidebar, needingHelp } from './class-board.tsx';
import { AskClassList, required, Saved } from './file-questions.tsx';
import { Grid } from './grid.tsx';
import { LooseEndsPage } from './loose-ends.tsx';
import { markScreen } from './mark-text.ts';
import { OpenResult } from './open-result.tsx';
import { firstToOpen, nameOf, type PupilRow, Pupils, rowsOf } from './pupils.tsx';
import { Ask } from './questions.tsx';

const saveHints = [
  'Enter saves into this folder, which is made if need be. Type to name another; Tab completes.',
  '',
  ...Object.values(reportNames).map(({ name, about }) => `${name.padEnd(14)}${about}`),
];

/** The table of pupils, and all that opens from it. It stays mounted under those, so that the table keeps its place. */
export function MarkedClassScreen({ actor }: { actor: ActorRefFrom<typeof markMachine> }) {
  const state = useSelector(actor, (now) => now);
  const { subject, tasks, folder = '', work, results, decisions, opened, request, outcome } = state.context;
  const isRead = useAnnouncer() !== undefined;
  const { warn, confirm } = useDialog();
  const rows = useMemo(
    () => rowsOf(tasks, work, withDecisions(results, decisions)),
    [tasks, work, results, decisions],
  );
  const isGrid = subject?.name === 'course';
  const sidebar = useMemo(() => (isGrid ? classSidebar(tasks, rows) : undefined), [isGrid, tasks, rows]);
  const looseEnds = useMemo(() => looseEndsOf(work, results), [work, results]);
  const { list, marked, keysWith, goTo } = useList(rows, nameOf, 0, ({ path }) => path);
  const [column, setColumn] = useState(0);
  const goBack = () => actor.send({ type: 'BACK' });
  const title = printable(`${subject?.title}: ${folder}`);
  const question = { ...markScreen, title, onBack: goBack };
  const isUnsaved = state.context.rulings.length > 0;
  const notices = [
    state.context.problem,
    state.context.decisionsProblem,
    state.matches({ marking: { decisions: 'unsaved' } }) && 'Your last decisions are not saved yet.',
  ].flatMap((notice) => notice || []);

  const columnOf = ({ task }: Result) => tasks.findIndex(({ name }) => name === task);
  function moveTo(result: Result): void {
    goTo(at(rows, result.pupilNumber - 1));
    setColumn(columnOf(result));
  }
  const nextUnsure = bind('n', 'next unsure', () => {
    const cells = rows.flatMap((row) => row.results);
    // In a table of a few tasks the mark is on a whole row, so the search starts with that row.
    const along = opened ? columnOf(opened) + 1 : isGrid ? column : 0;
    const from = (marked ? rows.indexOf(marked) : 0) * tasks.length + along;
    const next = [...cells.slice(from), ...cells].find((each) => each && standingOf(each) === 'unsure');
    if (!next) return warn('No program is unsure.');
    moveTo(next);
    openResult(next);
  });
  const openResult = ({ decision: _, ...result }: Result) => actor.send({ type: 'OPEN', result });

  if (opened) return <OpenResult actor={actor} opened={opened} notices={notices} nextUnsure={nextUnsure} />;
  if (state.matches({ marking: { view: 'saved' } }))
    return <Saved {...markScreen} title={title} lines={outcome.written ?? []} onDone={goBack} />;
  const isSaving = state.matches({ marking: { view: 'saving' } });
  if (isSaving || state.matches({ marking: { view: 'choosingWhere' } })) {
    return (
      <Ask
        {...question}
        label="Save in"
        path={{}}
        offered={request?.path ?? folderForReports(folder)}
        hints={outcome.written?.length ? outcome.written : saveHints}
        problem={outcome.problem}
        working={isSaving ? 'Saving…' : undefined}
        action="save"
        onAnswer={(text) => actor.send({ type: 'SAVE', request: { path: required(text, 'a folder') } })}
      />
    );
  }
  const isReading = state.matches({ marking: { view: 'readingList' } });
  if (isReading || state.matches({ marking: { view: 'choosingList' } })) {
    return (
      <AskClassList
        {...question}
        purpose="The class is marked again with its names, and those who have no work are listed."
        offered={state.context.list}
        problem={outcome.problem}
        isReading={isReading}
        onAnswer={(path) => actor.send({ type: 'LIST', path })}
      />
    );
  }
  if (state.matches({ marking: { view: 'looseEnds' } }))
    return <LooseEndsPage looseEnds={looseEnds} back={bind('escape', 'back', goBack)} />;

  const missing = work.missing.length > 0 ? `${counted(work.missing.length, 'pupil')} with no work` : '';
  const leftOver = [missing, countLooseEnds(looseEnds)].filter(Boolean).join(', ');
  const isRunning = !isAllMarked(state.context) && !state.context.problem;
  function open(row: PupilRow): void {
    const result = isGrid ? row.results[column] : firstToOpen(row);
    if (result && result.checks.length > 0) openResult(result);
    else if (!result && row.results.includes(undefined)) warn(`${nameOf(row)} has not been marked yet.`);
    else warn(`${nameOf(row)} ${isGrid ? 'has not started this exercise' : 'attempted no task'}.`);
  }
  function save(): void {
    if (state.can({ type: 'ASK_WHERE' })) actor.send({ type: 'ASK_WHERE' });
    else
      warn(`The results can be saved once ${isUnsaved ? 'your decisions are' : 'every program is marked'}.`);
  }
  function nextToHelp(): void {
    const stuck = needingHelp(rows);
    const here = marked?.results[column];
    const next = stuck[(here ? stuck.indexOf(here) + 1 : 0) % stuck.length];
    if (next) moveTo(next);
    else warn('Nobody needs help.');
  }
  const across = sideKeys('exercise', (by) => setColumn(clampIndex(column + by, tasks.length - 1)));
  function nextUnit(): void {
    const starts = unitsOf(tasks).map((unit) => at(unit, 0));
    setColumn(starts.find((start) => start > column) ?? 0);
  }
  const leave = () =>
    isUnsaved
      ? confirm('Your last decisions are not saved. Leave anyway?', actor, { type: 'BACK' })
      : goBack();
  const done = rows.filter((row) => !row.results.includes(undefined)).length;
  // A screen reader says the corner whenever it changes, so it is not given the count.
  const progress = isRead ? '' : `Marked ${done} of ${rows.length}…`;
  const corner = isRunning ? progress : leftOver && `${leftOver}: press u`;
  const news = () =>
    `Needs help: ${
      needingHelp(rows)
        .map(({ pupil }) => printable(pupil))
        .join(', ') || 'nobody'
    }.`;
  return (
    <Screen
      {...markScreen}
      title={title}
      corner={isGrid ? corner : ''}
      sidebar={sidebar}
      notices={notices}
      footnote={isGrid ? gridKey : undefined}
      back={bind('escape', isRunning ? 'stop' : 'back', leave)}
      {...keysWith([
        isGrid && lowPriority(across),
        marked && bind('enter', 'open', () => open(marked)),
        bind('s', 'save', save),
        isGrid && bind('h', 'next stuck', nextToHelp),
        nextUnsure,
        isGrid && lowPriority(bind('tab', 'next unit', nextUnit)),
        leftOver !== '' && lowestPriority(bind('u', 'unused', () => actor.send({ type: 'LOOSE_ENDS' }))),
        lowPriority(bind('c', 'class list', () => actor.send({ type: 'ASK_LIST' }))),
        lowestPriority(bind('r', 'mark again', () => actor.send({ type: 'AGAIN' }))),
      ])}
    >
      {isGrid && tasks.length > 0 ? (
        <>
          <Grid tasks={tasks} rows={rows} list={list} column={clampIndex(column, tasks.length - 1)} />
          <Announce lines={[isRunning ? 'Marking the class.' : news()]} />
        </>
      ) : tasks.length > 0 ? (
        <Pupils tasks={tasks} rows={rows} list={list} isRunning={isRunning} leftOver={leftOver} />
      ) : (
        <Placard title="Looking for programs…" />
      )}
    </Screen>
  );
}
