import { useSelector } from '@xstate/react';
import type { ActorRefFrom } from 'xstate';
import { mostSheets } from '../../../machines/classroom/questions/sheet.ts';
import { worksheetTasks } from '../../../machines/classroom/tasks/index.ts';
import type { worksheetsMachine } from '../../../machines/classroom/worksheets.ts';
import { parseWhole } from '../../../machines/input.ts';
import { paint } from '../../drawing/paint.ts';
import { counted } from '../../text/phrases.ts';

import { AskClassList, required, Saved } from './file-questions.tsx';
import { Ask, Choice, prose } from './questions.tsx';

const screen = {
  crumbs: ['Classroom', 'Worksheets'],
  title: 'Worksheets',
  help: [
    'Each pupil gets a different page of blank trace tables, and the answer key follows the last sheet. Open the file in a browser, and print it on one side of A4.',
    'The seed is printed on every page. To make the same sheets again, start with: pavilion --seed N',
  ],
};

export function Worksheets({ actor }: { actor: ActorRefFrom<typeof worksheetsMachine> }) {
  const state = useSelector(actor, (now) => now);
  const { task, seed, pupils, list, request, outcome } = state.context;
  const question = { ...screen, onBack: () => actor.send({ type: 'BACK' }) };
  const earlier = [['Task', task.title]] as const;

  if (state.matches('saved'))
    return <Saved {...screen} lines={outcome.written ?? []} onDone={() => actor.send({ type: 'DONE' })} />;
  if (state.matches('choosingFile') || state.matches('saving')) {
    return (
      <Ask
        {...question}
        key="file"
        earlier={[
          ...earlier,
          ['Pupils', list ? `${counted(pupils.length, 'name')} in ${list}` : `${pupils.length}`],
        ]}
        label="File"
        path={{ files: /\.html?$/i }}
        offered={request?.path ?? `${task.name}-sheets-${seed}.html`}
        hints={[
          'Enter writes the sheets and the answer key to this page. Type to name another; Tab completes.',
        ]}
        problem={outcome.problem}
        working={state.matches('saving') ? 'Saving…' : undefined}
        action="save"
        onAnswer={(text) => actor.send({ type: 'SAVE', request: { path: required(text, 'an .html file') } })}
      />
    );
  }
  if (state.matches('choosingList') || state.matches('readingList')) {
    return (
      <AskClassList
        {...question}
        earlier={earlier}
        purpose="Each name goes on a sheet."
        offered={list}
        problem={outcome.problem}
        isReading={state.matches('readingList')}
        onAnswer={(path) => actor.send({ type: 'LIST', path })}
      />
    );
  }
  if (state.matches('choosingNumber')) {
    const limits = { what: 'The number of pupils', min: 1, max: mostSheets };
    return (
      <Ask
        {...question}
        key="number"
        earlier={earlier}
        label="Pupils"
        offered={`${pupils.length || 30}`}
        hints={[`A whole number from 1 to ${mostSheets}, then Enter.`]}
        onAnswer={(text) => actor.send({ type: 'NUMBER', count: parseWhole(text, limits) })}
      />
    );
  }
  if (state.matches('choosingPupils')) {
    return (
      <Choice
        {...question}
        key="pupils"
        earlier={earlier}
        label="Pupils"
        options={[
          {
            label: 'A number',
            about: 'Pupils write their own names.',
            choose: () => actor.send({ type: 'BY_NUMBER' }),
          },
          {
            label: 'A class list',
            about: 'Each sheet has a name on it.',
            choose: () => actor.send({ type: 'BY_NAME' }),
          },
        ]}
        initial={list ? 1 : 0}
      />
    );
  }
  return (
    <Choice
      {...question}
      key="task"
      label="Task"
      options={worksheetTasks.map((each) => ({
        label: each.title,
        about: each.about,
        details: (width) => [paint.strong('Each sheet says'), ...prose(each.worksheet.rules, width)],
        choose: () => actor.send({ type: 'TASK', task: each }),
      }))}
      initial={worksheetTasks.indexOf(task)}
    />
  );
}
