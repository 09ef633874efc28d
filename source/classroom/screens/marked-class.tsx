import { useSelector } from '@xstate/react';
import { useMemo } from 'react';
import type { ActorRefFrom } from 'xstate';
import { looseEndsOf } from '../../../machines/classroom/hand-in.ts';
import type { markMachine } from '../../../machines/classroom/mark.ts';
import { useDialog } from '../../app/hooks.ts';
import { bind, lowestPriority, lowPriority } from '../../components/bindings.ts';
import { useList } from '../../components/use-list.ts';
import { Screen } from '../../screens/screen.tsx';
import { printable } from '../../storage/file-error.ts';
import { counted } from '../../text/phrases.ts';
import { countLooseEnds } from '../reports/summary.ts';
import { folderForReports, reportNames } from '../where-to-save.ts';
import { Cases } from './cases.tsx';
import { AskClassList, required, Saved } from './file-questions.tsx';
import { LooseEndsPage } from './loose-ends.tsx';
import { markScreen, titleOfTasks } from './mark-text.ts';
import { attemptsOf, firstToOpen, nameOf, type PupilRow, Pupils, rowsOf } from './pupils.tsx';
import { Ask } from './questions.tsx';

const saveHints = [
  'Enter saves into this folder, which is made if need be. Type to name another; Tab completes.',
  '',
  ...Object.values(reportNames).map(({ name, about }) => `${name.padEnd(14)}${about}`),
];

/** The table of pupils, and all that opens from it. It stays mounted under those, so that the table keeps its place. */
export function MarkedClassScreen({ actor }: { actor: ActorRefFrom<typeof markMachine> }) {
  const state = useSelector(actor, (now) => now);
  const { tasks, folder = '', work, results, opened, code, problem, request, outcome } = state.context;
  const { warn } = useDialog();
  const rows = useMemo(() => rowsOf(tasks, work, results), [tasks, work, results]);
  const { list, marked, keysWith } = useList(rows, nameOf);
  const goBack = () => actor.send({ type: 'BACK' });
  const back = bind('escape', 'back', goBack);
  const title = `${titleOfTasks(tasks)}: ${printable(folder)}`;
  const question = { ...markScreen, title, onBack: goBack };

  if (opened) {
    const attempts = attemptsOf(rows[opened.pupilNumber - 1]);
    const next = attempts[(attempts.indexOf(opened) + 1) % attempts.length];
    const nextTask =
      next && next !== opened && bind('t', 'next task', () => actor.send({ type: 'OPEN', result: next }));
    const task = titleOfTasks(tasks.filter(({ name }) => name === opened.task));
    return <Cases key={task} result={opened} task={task} code={code} keys={[nextTask]} back={back} />;
  }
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
  const looseEnds = looseEndsOf(work, results);
  if (state.matches({ marking: { view: 'looseEnds' } }))
    return <LooseEndsPage looseEnds={looseEnds} back={back} />;

  const missing = work.missing.length > 0 ? `${counted(work.missing.length, 'pupil')} with no work` : '';
  const leftOver = [missing, countLooseEnds(looseEnds)].filter(Boolean).join(', ');
  const isRunning = state.matches({ marking: { work: 'running' } });
  function open(row: PupilRow): void {
    const result = firstToOpen(row);
    if (result) actor.send({ type: 'OPEN', result });
    else
      warn(
        `${nameOf(row)} ${row.results.includes(undefined) ? 'has not been marked yet' : 'attempted no task'}.`,
      );
  }
  function save(): void {
    if (state.can({ type: 'ASK_WHERE' })) actor.send({ type: 'ASK_WHERE' });
    else warn('The results can be saved once every program is marked.');
  }
  return (
    <Screen
      {...markScreen}
      title={title}
      notices={problem ? [problem] : []}
      back={bind('escape', isRunning ? 'stop' : 'back', goBack)}
      {...keysWith([
        marked && bind('enter', 'open', () => open(marked)),
        bind('s', 'save', save),
        leftOver !== '' && lowestPriority(bind('u', 'unused', () => actor.send({ type: 'LOOSE_ENDS' }))),
        bind('c', 'class list', () => actor.send({ type: 'ASK_LIST' })),
        lowPriority(bind('r', 'mark again', () => actor.send({ type: 'AGAIN' }))),
      ])}
    >
      <Pupils tasks={tasks} rows={rows} list={list} isRunning={isRunning} leftOver={leftOver} />
    </Screen>
  );
}
