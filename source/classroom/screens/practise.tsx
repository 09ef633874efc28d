import { useSelector } from '@xstate/react';
import type { ActorRefFrom } from 'xstate';
import { type Practice, type practiseMachine, questionOf } from '../../../machines/classroom/practise.ts';
import { answerLimits } from '../../../machines/classroom/questions/practice.ts';
import { practiceTopics } from '../../../machines/classroom/tasks/index.ts';
import { inputErrorOf, parseWhole } from '../../../machines/input.ts';
import { at } from '../../../machines/lists.ts';
import { useDialog } from '../../app/hooks.ts';
import { Announce } from '../../components/announce.tsx';
import { bind, lowPriority } from '../../components/bindings.ts';
import { Field } from '../../components/field.tsx';
import { Fill, Section } from '../../components/layout.tsx';
import { Scroll, useScroll } from '../../components/scroll.tsx';
import { Text } from '../../components/text.tsx';
import { useField } from '../../components/use-field.ts';
import { padEnd, widest } from '../../drawing/columns.ts';
import { wrap } from '../../drawing/fit.ts';
import { paint } from '../../drawing/paint.ts';
import { Screen } from '../../screens/screen.tsx';
import { Position } from './position.tsx';
import { Choice, prose } from './questions.tsx';
import { streakSidebar } from './streak.tsx';

interface PractiseProps {
  readonly actor: ActorRefFrom<typeof practiseMachine>;
}

type QuestionProps = PractiseProps & { readonly practice: Practice };

const crumbs = ['Classroom', 'Practise'];
const aboutPractice =
  'Type each number and press Enter; Esc takes one back. A question is right when all its numbers are, and the streak counts right answers in a row. Nothing is stored.';

function screenOf({ actor, practice }: QuestionProps, number: number) {
  const { label, rule } = practice.topic;
  return {
    crumbs,
    title: `${label}: question ${number}${practice.streak > 0 ? `, streak ${practice.streak}` : ''}`,
    help: [rule, aboutPractice],
    sidebar: streakSidebar(practice, rule),
    back: bind('escape', 'back', () => actor.send({ type: 'BACK' })),
  };
}

function Asking(props: QuestionProps) {
  const { actor, practice } = props;
  const { given, marks } = practice;
  const { warn } = useDialog();
  const question = questionOf(practice);
  const { dice, position, asks, blanks } = question;
  const labels = blanks.map(({ label }) => label);
  const { field, text, editing } = useField({ isPlain: true, resetKey: given });
  const padded = (label: string) => padEnd(label, widest(labels) + 2);

  function submit(): void {
    const error = inputErrorOf(() => actor.send({ type: 'ANSWER', answer: parseWhole(text, answerLimits) }));
    if (error) warn(error);
  }
  const thrown = dice.map(({ label, face }) => `${label}: ${face}.`);
  return (
    <Screen {...screenOf(props, marks.length + 1)} isTyping keys={[editing, bind('enter', 'answer', submit)]}>
      <Position question={question}>
        <Section>
          <Text tone="strong">{asks}</Text>
          {labels.map((label, nth) =>
            nth === given.length ? (
              <Field key={label} prompt={`❯ ${padded(label)}`} {...field} />
            ) : (
              <Text key={label}>
                <Text tone="faint">{`  ${padded(label)}`}</Text>
                {given[nth]}
              </Text>
            ),
          )}
        </Section>
      </Position>
      <Announce lines={[`Question ${marks.length + 1}.`, ...position, ...thrown, asks]} />
      <Announce lines={[`${at(labels, given.length)}?`]} />
    </Screen>
  );
}

function Marked({ isRight, ...props }: QuestionProps & { isRight: boolean }) {
  const { actor, practice } = props;
  const { given, marks, streak, bestStreak } = practice;
  const question = questionOf(practice);
  const { scroll, keys } = useScroll(marks);
  const slips = question.blanks.flatMap(({ label, answer }, nth) =>
    answer === given[nth] ? [] : `${label}: ${answer}, not ${given[nth]}.`,
  );
  const verdict = isRight ? 'Right.' : 'Not quite.';
  const standing = `Streak ${streak}, best ${bestStreak}. ${marks.filter(Boolean).length} of ${marks.length} right.`;
  const paragraphs = [
    `${isRight ? paint.marked(verdict) : paint.alarm.bold(verdict)} ${standing}`,
    ...slips.map((slip) => paint.alarm(slip)),
    '',
    ...question.working,
  ];
  const next = bind('enter', 'next question', () => actor.send({ type: 'NEXT' }));
  return (
    <Screen {...screenOf(props, marks.length)} keys={[next, lowPriority(keys)]}>
      <Position question={question} isAnswered>
        <Fill leastRows={1}>
          {({ width }) => <Scroll {...scroll} lines={paragraphs.flatMap((each) => wrap(each, width))} />}
        </Fill>
      </Position>
      <Announce lines={[verdict, ...slips, ...question.working, standing]} />
    </Screen>
  );
}

export function Practise({ actor }: PractiseProps) {
  const state = useSelector(actor, (now) => now);
  const props = { actor, practice: state.context };
  if (state.matches('asking')) return <Asking {...props} />;
  if (state.matches('marked')) return <Marked {...props} isRight={state.matches({ marked: 'right' })} />;
  return (
    <Choice
      crumbs={crumbs}
      title="Practise"
      help={[aboutPractice]}
      label="Topic"
      options={practiceTopics.map((topic) => ({
        label: topic.label,
        about: topic.about,
        details: (width) => [paint.strong('The rule'), ...prose([topic.rule], width)],
        choose: () => actor.send({ type: 'TOPIC', topic }),
      }))}
      initial={practiceTopics.indexOf(state.context.topic)}
      onBack={() => actor.send({ type: 'BACK' })}
    />
  );
}
