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

const help = [
  "Mark runs a folder of pupils' Python answers to one of OCR's three dice tasks, and says what is wrong with each.",
  'Practise shows a position and its throws, asks for the result, and then shows the working.',
  'To print a different sheet for each pupil, leave the app and run: pavilion worksheet encounter --pupils 30 --out sheets.html',
];

const banner = diceBanner({ die: d12, face: 11 }, { die: d4, face: 4 });

interface ClassroomProps {
  readonly actor: ActorRefFrom<typeof classroomMachine>;
}

function ClassroomMenu({ actor }: ClassroomProps) {
  const { menu, keys, marked } = useMenu(
    numbered([
      {
        label: 'Mark',
        about: "Run a folder of pupils' Python programs, and see what is wrong with each.",
        choose: () => actor.send({ type: 'MARK' }),
      },
      {
        label: 'Practise',
        about: 'Work out results from the throws, and build a streak.',
        choose: () => actor.send({ type: 'PRACTISE' }),
      },
    ]),
  );
  const back = bind('escape', 'back', () => actor.send({ type: 'BACK' }));
  return (
    <Screen crumbs={['Classroom']} title="Classroom" help={help} keys={keys} back={back}>
      <MenuPanel menu={menu} about={marked?.about ?? ''} banner={banner} />
    </Screen>
  );
}

export function Classroom({ actor }: ClassroomProps) {
  const { mark, practise } = useSelector(actor, ({ children }) => children);
  if (mark) return <Mark actor={mark} />;
  return practise ? <Practise actor={practise} /> : <ClassroomMenu actor={actor} />;
}
