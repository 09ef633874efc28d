import { useSelector } from '@xstate/react';
import type { ActorRefFrom } from 'xstate';
import type { markMachine } from '../../../machines/classroom/mark.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { markedTasks } from '../../../machines/classroom/tasks/index.ts';
import { capitalised } from '../../../machines/names.ts';
import { padEnd, sideBySide, widest } from '../../drawing/columns.ts';
import { wrap } from '../../drawing/fit.ts';
import { paint } from '../../drawing/paint.ts';
import { markScreen, titleOfTasks } from './mark-text.ts';
import { MarkedClassScreen } from './marked-class.tsx';
import { Ask, Choice } from './questions.tsx';

const folderHints = [
  "Type or paste the path of a folder or a zip with the class's work in it. Tab completes it.",
  '',
  'It may hold a file or a folder for each pupil, or be the download from a learning platform just as it came. One .py file is marked by itself.',
];

function explained(heading: string, rows: readonly (readonly [string, string])[], width: number): string[] {
  const left = widest(rows.map(([name]) => name));
  const lines = rows.flatMap(([name, text]) =>
    sideBySide([[paint.faint(padEnd(name, left))], wrap(text, width - left - 2)], 2),
  );
  return [paint.strong(heading), ...lines];
}

const rulesOf = ({ rules }: MarkedTask) =>
  Object.entries(rules).map(([name, demand]) => [capitalised(name), demand] as const);

export function Mark({ actor }: { actor: ActorRefFrom<typeof markMachine> }) {
  const state = useSelector(actor, (now) => now);
  const { tasks, folder, problem } = state.context;
  const question = { ...markScreen, title: 'Mark', onBack: () => actor.send({ type: 'BACK' }) };
  const choose = (chosen: readonly MarkedTask[]) => () => actor.send({ type: 'TASKS', tasks: chosen });
  if (state.matches('marking') || state.matches('finding')) return <MarkedClassScreen actor={actor} />;
  if (state.matches('choosingFolder')) {
    return (
      <Ask
        {...question}
        earlier={[['Task', titleOfTasks(tasks)]]}
        label="Folder"
        path={{ files: /\.(?:zip|pyw?|ipynb|docx)$/i }}
        placeholder="the current folder"
        offered={folder}
        hints={folderHints}
        problem={problem}
        action="mark"
        onAnswer={(text) => actor.send({ type: 'FOLDER', folder: text.trim() ? text : '.' })}
      />
    );
  }
  return (
    <Choice
      {...question}
      label="Task"
      options={[
        ...markedTasks.map((task) => ({
          label: task.title,
          about: task.about,
          details: (width: number) => explained('What is checked', rulesOf(task), width),
          choose: choose([task]),
        })),
        {
          label: titleOfTasks(markedTasks),
          about: 'Each file is judged at the task that it attempts.',
          details: (width) =>
            explained(
              'What is checked',
              markedTasks.map(({ title, about }) => [title, about]),
              width,
            ),
          choose: choose(markedTasks),
        },
      ]}
      initial={tasks.length > 1 ? markedTasks.length : markedTasks.findIndex((task) => tasks.includes(task))}
    />
  );
}
