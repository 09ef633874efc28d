import { useSelector } from '@xstate/react';
import type { ActorRefFrom } from 'xstate';
import { firstUnfinished, type Lesson } from '../../../../machines/classroom/workshop/lesson.ts';
import type { WorkshopContext, workshopMachine } from '../../../../machines/classroom/workshop/machine.ts';
import { Announce } from '../../../components/announce.tsx';
import { type Binding, bind } from '../../../components/bindings.ts';
import { Column, Middle } from '../../../components/layout.tsx';
import { Menu, type MenuProps, widthWithAbouts } from '../../../components/menu.tsx';
import { useSize } from '../../../components/size.ts';
import { Paragraph, Text } from '../../../components/text.tsx';
import { useMenu } from '../../../components/use-menu.ts';
import { padStart } from '../../../drawing/columns.ts';
import { Screen } from '../../../screens/screen.tsx';
import { printable } from '../../../storage/file-error.ts';
import { counted } from '../../../text/phrases.ts';
import { OpenExercise } from './exercise.tsx';
import { courseSidebar, doneOf, standings } from './sidebar.tsx';

const help = [
  'The Workshop teaches you Python from the first line, with dice and cricket. Work down the list. Each unit takes about an hour.',
  'Open an exercise, and it gives you a file. Change that file in an editor, such as IDLE or Notepad. Each time that you save, your program is marked.',
  'Your progress is worked out from your files, so it goes wherever their folder goes. To keep them somewhere else, start with: pavilion learn FOLDER',
];

function Exercises(menu: MenuProps) {
  const { width, height } = useSize();
  const showsAbout = widthWithAbouts(menu.entries) <= width;
  const labels = menu.entries.map((entry) => ({ ...entry, about: '' }));
  return (
    <Middle>
      <Column width={widthWithAbouts(showsAbout ? menu.entries : labels)}>
        <Menu {...menu} rows={height} showsAbout={showsAbout} />
      </Column>
    </Middle>
  );
}

const leftOut = (faults: number) =>
  `This course has ${counted(faults, 'fault')}, so some of it may be missing.`;

interface ListProps extends WorkshopContext {
  open(lesson: Lesson): void;
  readonly back: Binding;
}

function List({ folder, course, faults, progress, opened, open, back }: ListProps) {
  const units = [...new Set(course.map(({ unit }) => unit))];
  const numberOf = ({ unit }: Lesson) => `Unit ${units.indexOf(unit) + 1}`;
  const entries = course.map((lesson, nth) => {
    const { sign, word } = standings[progress[lesson.name] ?? 'new'];
    return {
      label: `${sign} ${padStart(`${nth + 1}`, 2)}  ${lesson.title}`,
      spoken: `${nth + 1}. ${lesson.title}, ${word}`,
      about: lesson.about,
      group: lesson.unit ? numberOf(lesson) : undefined,
      choose: () => open(lesson),
    };
  });
  // A pupil who leaves an exercise unfinished keeps their place in the list.
  const place =
    opened && progress[opened.name] !== 'done' ? course.indexOf(opened) : firstUnfinished(course, progress);
  const { menu, keys, marked } = useMenu(entries, place);
  const lesson = course[menu.index];
  const title = lesson?.unit ? `${numberOf(lesson)}: ${lesson.unit}` : 'Exercises';
  return (
    <Screen
      crumbs={['Workshop']}
      title={title}
      help={help}
      sidebar={courseSidebar(course, progress, lesson)}
      footnote={folder && `Your folder: ${printable(folder)}`}
      notices={faults.slice(0, 1).map((fault) => `${leftOut(faults.length)} Tell your teacher: ${fault}`)}
      keys={keys}
      back={back}
    >
      <Exercises {...menu} />
      <Announce lines={[lesson?.unit ? `${title}.` : '']} />
      <Announce lines={[`${doneOf(course, progress)} exercises done.`]} />
      <Announce lines={menu.hasMoved ? [] : [`${marked?.spoken} (marked). ${marked?.about}`]} />
    </Screen>
  );
}

export function Workshop({ actor }: { actor: ActorRefFrom<typeof workshopMachine> }) {
  const state = useSelector(actor, (now) => now);
  const { exercise } = state.children;
  const open = (lesson: Lesson) => actor.send({ type: 'OPEN', lesson });
  const back = state.context.canLeave
    ? bind('escape', 'back', () => actor.send({ type: 'BACK' }))
    : { keys: ['escape'] };
  if (exercise)
    return <OpenExercise key={exercise.sessionId} actor={exercise} {...state.context} open={open} />;
  const { course, faults } = state.context;
  if (course.length > 0) return <List {...state.context} open={open} back={back} />;
  return (
    <Screen crumbs={['Workshop']} title="Workshop" help={help} keys={[]} back={back}>
      {state.matches('ready') ? (
        <Paragraph>{`There are no exercises to open. Tell your teacher: ${faults[0]}`}</Paragraph>
      ) : (
        <Text tone="faint">Looking at your files…</Text>
      )}
    </Screen>
  );
}
