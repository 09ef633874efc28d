import { useSelector } from '@xstate/react';
import type { ActorRefFrom } from 'xstate';
import { testKinds } from '../../../../machines/classroom/workshop/trial.ts';
import type { tryItMachine } from '../../../../machines/classroom/workshop/try-it.ts';
import { InputError } from '../../../../machines/input.ts';
import { capitalised } from '../../../../machines/names.ts';
import type { ScreenParts } from '../../../screens/screen.tsx';
import { Ask, Choice } from '../../screens/questions.tsx';

const abouts = {
  normal: 'What a user would usually type.',
  boundary: 'The very edge of what is allowed.',
  erroneous: 'Something that should be refused.',
};

const help = [
  'A test table is the proof that you tested your program. Each row has what you expected, what you typed, the dice and what came.',
  'It is a CSV file beside your program, so a spreadsheet can open it. Try to have tests of all three kinds.',
];

interface KeepTestProps extends Pick<ScreenParts, 'crumbs'> {
  readonly actor: ActorRefFrom<typeof tryItMachine>;
}

/** Asks for the two parts of a test that the run itself cannot tell. */
export function KeepTest({ actor, crumbs }: KeepTestProps) {
  const state = useSelector(actor, (now) => now);
  const { kind = 'normal', problem } = state.context;
  const screen = {
    crumbs,
    help,
    title: 'Keep this run as a test',
    onBack: () => actor.send({ type: 'BACK' }),
  };
  if (state.matches({ keeping: 'choosingKind' })) {
    const options = testKinds.map((each) => ({
      label: capitalised(each),
      about: abouts[each],
      choose: () => actor.send({ type: 'KIND', kind: each }),
    }));
    return <Choice {...screen} label="Kind of test" options={options} initial={testKinds.indexOf(kind)} />;
  }
  function keep(text: string): void {
    if (text.trim() === '') throw new InputError('Type what the program should have done.');
    actor.send({ type: 'EXPECTED', text: text.trim() });
  }
  return (
    <Ask
      {...screen}
      label="Expected"
      isText
      earlier={[['Kind', capitalised(kind)]]}
      hints={['Type what a right program should do in this test, such as "asks again".']}
      problem={problem}
      working={state.matches({ keeping: 'saving' }) ? 'Saving…' : undefined}
      action="keep it"
      onAnswer={keep}
    />
  );
}
