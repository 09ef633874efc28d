import { useSelector } from '@xstate/react';
import type { ActorRefFrom } from 'xstate';
import type { Course, Exercise } from '../../../machines/classroom/course.ts';
import type { markMachine } from '../../../machines/classroom/mark.ts';
import type { Subject } from '../../../machines/classroom/marking.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { markedTasks, ocrTasks } from '../../../machines/classroom/tasks/index.ts';
import { capitalised } from '../../../machines/names.ts';
import { bind } from '../../components/bindings.ts';
import { List } from '../../components/list.tsx';
import { useList } from '../../components/use-list.ts';
import { padEnd, sideBySide, widest } from '../../drawing/columns.ts';
import { spread, wrap } from '../../drawing/fit.ts';
import { paint } from '../../drawing/paint.ts';
import { Screen } from '../../screens/screen.tsx';
import { printable } from '../../storage/file-error.ts';
import { markScreen } from './mark-text.ts';
import { MarkedClassScreen } from './marked-class.tsx';
import { Ask, Choice } from './questions.tsx';

const folderHints = [
  "Type or paste the path of a folder or a zip with the class's work in it. Tab completes it.",
  '',
  'It may hold a file or a folder for each pupil, such as their home drives, or be the download from a learning platform just as it came. One .py file is marked by itself.',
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

const allTasks = { name: 'all', title: 'All tasks' };
const theCourse = { name: 'course', title: 'The course' };
const textOf = ({ name, title, unit }: Exercise) => printable(`${title} ${name} ${unit}`);

function ChooseExercise({ actor, course }: { actor: ActorRefFrom<typeof markMachine>; course?: Course }) {
  const { list, marked, keysWith } = useList(course?.exercises ?? [], textOf);
  return (
    <Screen
      {...markScreen}
      title="Which exercise?"
      notices={course?.faults.map(({ message }) => message)}
      back={bind('escape', 'back', () => actor.send({ type: 'BACK' }))}
      {...keysWith([
        marked && bind('enter', 'choose', () => actor.send({ type: 'CHOOSE', subject: marked })),
      ])}
    >
      <List
        list={list}
        empty={{ title: course ? 'The course has no exercises.' : 'Reading the course…' }}
        row={({ title, name }, width) => spread(printable(title), paint.faint(name), Math.min(width, 76))}
        spoken={({ title }) => printable(title)}
      />
    </Screen>
  );
}

export function Mark({ actor }: { actor: ActorRefFrom<typeof markMachine> }) {
  const state = useSelector(actor, (now) => now);
  const { subject, course, folder, problem } = state.context;
  const question = { ...markScreen, title: 'Mark', onBack: () => actor.send({ type: 'BACK' }) };
  const choose = (chosen: Subject) => () => actor.send({ type: 'CHOOSE', subject: chosen });
  if (state.matches('choosingExercise')) return <ChooseExercise actor={actor} course={course} />;
  if (state.matches('marking') || state.matches('finding')) return <MarkedClassScreen actor={actor} />;
  if (state.matches('choosingFolder')) {
    return (
      <Ask
        {...question}
        earlier={[['Task', subject?.title ?? '']]}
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
          choose: choose(task),
        })),
        {
          label: allTasks.title,
          about: 'Each file is judged at the task that it attempts.',
          details: (width) =>
            explained(
              'What is checked',
              ocrTasks.map(({ title, about }) => [title, about]),
              width,
            ),
          choose: choose(allTasks),
        },
        {
          label: theCourse.title,
          about: 'A live grid of every pupil at every exercise.',
          choose: choose(theCourse),
        },
        {
          label: 'One exercise',
          about: 'Choose it from the course.',
          choose: () => actor.send({ type: 'EXERCISES' }),
        },
      ]}
      initial={[...markedTasks, allTasks, theCourse, subject].indexOf(subject ?? allTasks)}
    />
  );
}
