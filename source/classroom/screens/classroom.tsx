import { useSelector } from '@xstate/react';
import type { ActorRefFrom } from 'xstate';
import type { classroomMachine } from '../../../machines/classroom/machine.ts';
import { d4, d12 } from '../../../machines/dice/numbered.ts';
import { bind } from '../../components/bindings.ts';
import { numbered, useMenu } from '../../components/use-menu.ts';
import { diceBanner } from '../../screens/dice-banner.tsx';
import { MenuPanel } from '../../screens/menu-screen.tsx';
import { Screen } from '../../screens/screen.tsx';
import { Mark } from './mark.tsx';
import { Practise } from './practise.tsx';
import { Worksheets } from './worksheets.tsx';

const help = [
  "Mark runs a class's Python answers to OCR's three dice tasks or to the course, keeps up as they save, and shows where each goes wrong. It saves a report, a markbook and a page of feedback for each pupil.",
  'Practise shows a position and its throws, asks for the result, and then shows the working.',
  'Worksheets writes a page to print, with a different sheet of trace tables for each pupil, and the answer key.',
];

const banner = diceBanner({ die: d12, face: 11 }, { die: d4, face: 4 });

interface ClassroomProps {
  readonly actor: ActorRefFrom<typeof classroomMachine>;
}

function ClassroomMenu({ actor }: ClassroomProps) {
  const { menu, keys } = useMenu(
    numbered([
      {
        label: 'Mark',
        about: "Check a class's Python programs, and save feedback.",
        choose: () => actor.send({ type: 'MARK' }),
      },
      {
        label: 'Practise',
        about: 'Work out results from the throws, and build a streak.',
        choose: () => actor.send({ type: 'PRACTISE' }),
      },
      {
        label: 'Worksheets',
        about: 'Make a different sheet for each pupil, with the answers.',
        choose: () => actor.send({ type: 'WORKSHEETS' }),
      },
    ]),
  );
  const back = bind('escape', 'back', () => actor.send({ type: 'BACK' }));
  return (
    <Screen crumbs={['Classroom']} title="Classroom" help={help} keys={keys} back={back}>
      <MenuPanel menu={menu} banner={banner} />
    </Screen>
  );
}

export function Classroom({ actor }: ClassroomProps) {
  const { mark, practise, worksheets } = useSelector(actor, ({ children }) => children);
  if (mark) return <Mark actor={mark} />;
  if (worksheets) return <Worksheets actor={worksheets} />;
  return practise ? <Practise actor={practise} /> : <ClassroomMenu actor={actor} />;
}
