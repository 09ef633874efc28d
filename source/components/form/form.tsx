import { useMachine } from '@xstate/react';
import { type Answers, formMachine } from '../../../machines/form.ts';
import { at } from '../../../machines/lists.ts';
import { useServices } from '../../app/services.ts';
import { padEnd, widest } from '../../drawing/columns.ts';
import { paint } from '../../drawing/paint.ts';
import { bind } from '../bindings.ts';
import type { ScreenParts } from '../screen.tsx';
import type { Question } from './questions.ts';
import { ChoiceStep, PickStep, TextStep } from './steps.tsx';

interface FormProps extends ScreenParts {
  /** What is asked may depend on what has been answered. */
  questions(answers: Answers): readonly Question[];
  onSubmit(answers: Answers): void;
}

const shownAnswer = (question: Question, answer = '') =>
  question.kind === 'choice' ? (question.choices.find(({ value }) => value === answer)?.label ?? '') : answer;

/** A game's set-up, one question at a time. Esc goes back a question. */
export function Form({ questions, onSubmit, ...parts }: FormProps) {
  const { navigation } = useServices();
  const [{ context }, send] = useMachine(
    formMachine.provide({
      actions: {
        submit: ({ context }) => onSubmit(context.answers),
        cancel: () => navigation.send({ type: 'BACK' }),
      },
    }),
  );
  const { step, answers } = context;
  const all = questions(answers);
  const question = at(all, step);
  const { id } = question;
  const labelOf = ({ label }: Question) => padEnd(label, widest(all.map((each) => each.label)) + 2);

  const props = {
    screen: { ...parts, back: bind('escape', 'back', () => send({ type: 'BACK' })) },
    earlier: all
      .slice(0, step)
      .map((each) => `  ${paint.faint(labelOf(each))}${shownAnswer(each, answers[each.id])}`),
    later: all.slice(step + 1).map(({ label }) => `  ${paint.faint(label)}`),
    label: labelOf(question),
    given: answers[id],
    answer(answer: string) {
      const isLast = questions({ ...answers, [id]: answer }).length === step + 1;
      send({ type: 'ANSWER', id, answer, isLast });
    },
  };
  if (question.kind === 'text') return <TextStep key={id} {...props} question={question} />;
  if (question.kind === 'choice') return <ChoiceStep key={id} {...props} question={question} />;
  return <PickStep key={id} {...props} question={question} />;
}
