import { useSelector } from '@xstate/react';
import type { ActorRefFrom } from 'xstate';
import type { classroomMachine } from '../../../machines/classroom/machine.ts';
import { Choice } from './choice.tsx';
import { Mark } from './mark.tsx';
import { Practise } from './practise.tsx';

const help = [
  "Mark runs a folder of pupils' Python answers to one of OCR's three dice tasks, and says what is wrong with each.",
  'Practise shows a position and its throws, asks for the result, and then shows the working.',
  'To print a different sheet for each pupil, leave the app and run: pavilion worksheet encounter --pupils 30 --out sheets.html',
];

const jobs = {
  MARK: { label: 'Mark', about: "Run a folder of pupils' Python programs, and see what is wrong with each." },
  PRACTISE: { label: 'Practise', about: 'Work out results from the throws, and build a streak.' },
};

export function Classroom({ actor }: { actor: ActorRefFrom<typeof classroomMachine> }) {
  const { mark, practise } = useSelector(actor, ({ children }) => children);
  if (mark) return <Mark actor={mark} />;
  if (practise) return <Practise actor={practise} />;
  return (
    <Choice
      crumbs={['Classroom']}
      title="Classroom"
      help={help}
      label="What to do"
      values={['MARK', 'PRACTISE']}
      options={jobs}
      onChoose={(type) => actor.send({ type })}
      onBack={() => actor.send({ type: 'BACK' })}
    />
  );
}
