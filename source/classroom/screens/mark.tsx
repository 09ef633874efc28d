import { useSelector } from '@xstate/react';
import type { ActorRefFrom } from 'xstate';
import type { markMachine } from '../../../machines/classroom/mark.ts';
import { markedTasks } from '../../../machines/classroom/tasks/index.ts';
import { bind } from '../../components/bindings.ts';
import { numberedDiceBanner } from '../../screens/dice-banner.tsx';
import type { TextQuestion } from '../../screens/form/questions.ts';
import { TextStep } from '../../screens/form/steps.tsx';
import { Choice } from './choice.tsx';
import { howToSave, markScreen } from './mark-text.ts';
import { Pupils } from './pupils.tsx';

const askFolder: TextQuestion = {
  kind: 'text',
  id: 'folder',
  label: 'Folder',
  placeholder: 'the current folder',
  hint: `Type or paste the path of a folder or a zip with the class's work in it.\n${howToSave}`,
  // A folder that is dragged into a terminal may come in quotes.
  check: (text) => text.trim().replace(/^(["'])(.*)\1$/, '$2') || '.',
};

export function Mark({ actor }: { actor: ActorRefFrom<typeof markMachine> }) {
  const state = useSelector(actor, (now) => now);
  const { task, folder, problem } = state.context;
  const goBack = () => actor.send({ type: 'BACK' });
  if (state.matches('marking') || state.matches('finding')) return <Pupils actor={actor} />;
  if (state.matches('choosingFolder')) {
    return (
      <TextStep
        screen={{
          ...markScreen,
          title: 'Mark',
          notices: problem ? [problem] : [],
          back: bind('escape', 'back', goBack),
        }}
        question={askFolder}
        given={folder}
        answer={(text) => actor.send({ type: 'FOLDER', folder: text })}
        earlier={[{ label: 'Task', answer: task.title }]}
        banner={numberedDiceBanner}
        later={[]}
        labelWidth={askFolder.label.length + 2}
        keys={[]}
      />
    );
  }
  return (
    <Choice
      {...markScreen}
      title="Mark"
      label="Task"
      values={markedTasks}
      describe={({ title, about }) => ({ label: title, about })}
      initial={task}
      onChoose={(chosen) => actor.send({ type: 'TASK', task: chosen })}
      onBack={goBack}
    />
  );
}
