import { useSelector } from '@xstate/react';
import { useMemo } from 'react';
import type { ActorRefFrom } from 'xstate';
import { type exerciseMachine, sourceOf } from '../../../../machines/classroom/workshop/exercise.ts';
import { type Lesson, nextUnfinished, ruleToMend } from '../../../../machines/classroom/workshop/lesson.ts';
import type { WorkshopContext } from '../../../../machines/classroom/workshop/machine.ts';
import { useAppContext, useDialog } from '../../../app/hooks.ts';
import { Announce, useAnnouncer } from '../../../components/announce.tsx';
import { bind, lowestPriority, lowPriority } from '../../../components/bindings.ts';
import { useScroll } from '../../../components/scroll.tsx';
import { widthOf } from '../../../drawing/columns.ts';
import { Screen } from '../../../screens/screen.tsx';
import { printable } from '../../../storage/file-error.ts';
import { ExercisePanel, Passed } from './exercise-panel.tsx';
import { briefPage, hintPages, type Page } from './hints.ts';
import { countHolding, rulesSidebar } from './sidebar.tsx';
import { statusOf, whyNotYet } from './status.ts';
import { TryIt } from './try-it.tsx';

const help = [
  'Open your file in any editor, and keep this window beside it. Each time that you save, your program is run and marked.',
  'You are shown one thing to mend at a time. Each press of h tells you more: the test that fails, then the line and the steps that led there, and then the idea in words.',
  'Try it runs your program here, and you type its input. You can choose how each die lands, to test a tie or a death.',
  'Start again gives you a new file. Your old one is kept, in a folder beside it.',
];

const inWords = ({ title, spoken }: Page) => [`${title}.`, ...spoken()];

interface ExerciseProps extends WorkshopContext {
  readonly actor: ActorRefFrom<typeof exerciseMachine>;
  open(lesson: Lesson): void;
}

export function OpenExercise({ actor, course, progress, open }: ExerciseProps) {
  const state = useSelector(actor, (now) => now);
  const { lesson, work, saves, marking, marked, written } = state.context;
  const { marks } = marking;
  const { confirm, warn } = useDialog();
  const { width } = useAppContext('window');
  const announce = useAnnouncer();

  const check = ruleToMend(marks);
  const hint = (['case', 'line', 'idea'] as const).find((each) =>
    state.matches({ open: { view: { hint: each } } }),
  );
  const pages = useMemo(() => {
    const hints = check && marked ? hintPages(lesson, check, marked) : [];
    return [briefPage(lesson), ...hints.slice(0, hints.findIndex(({ name }) => name === hint) + 1)];
  }, [lesson, check, marked, hint]);
  const hintPage = hint && pages.at(-1);
  const { scroll, keys: scrollKeys } = useScroll(hint);

  const next = nextUnfinished(course, progress, lesson);
  const status = statusOf(state.context, { next, isHinting: hint !== undefined });
  const isMarking = state.matches({ open: { file: 'marking' } });
  const stamp = isMarking ? 'marking…' : marks && saves > 0 ? `save ${saves}` : '';
  const path = printable(lesson.path);
  const labelled = `Your file: ${path}`;
  const shared = {
    crumbs: ['Workshop', `Exercise ${course.indexOf(lesson) + 1} of ${course.length}`],
    // A screen reader would take each new corner for a new screen.
    corner: announce ? '' : stamp,
    sidebar: rulesSidebar(lesson, marks, { course, progress }),
  };
  const { tryIt } = state.children;
  const send = (type: 'HINT' | 'TRY' | 'START_AGAIN') =>
    state.can({ type }) ? actor.send({ type }) : warn(whyNotYet(state.context));
  const startAgain = () =>
    work && work.type !== 'missing'
      ? confirm('Start again with a new file? Your old one will be kept.', actor, { type: 'START_AGAIN' })
      : send('START_AGAIN');
  const leave = () => actor.send({ type: 'BACK' });
  const briefInWords = () => inWords(briefPage(lesson));
  function showBrief(): void {
    actor.send({ type: 'BRIEF' });
    announce?.(briefInWords().filter(Boolean).join('\n'));
  }
  const keys = [
    status.isPass && (next ? bind('enter', 'next', () => open(next)) : bind('enter', 'list', leave)),
    state.can({ type: 'MARK_AGAIN' }) &&
      bind('enter', 'mark again', () => actor.send({ type: 'MARK_AGAIN' })),
    !status.isPass &&
      bind('h', hint === 'idea' ? 'first hint' : hint ? 'next hint' : 'hint', () => send('HINT')),
    (hint || announce) && bind('b', 'brief', showBrief),
    bind('t', 'try it', () => send('TRY')),
    !status.isPass && lowPriority(scrollKeys),
    lowestPriority(bind('r', 'start again', startAgain)),
  ];
  const score = marks && `${countHolding(marks)} of ${marks.checks.length} rules hold.`;
  const verdict = [
    stamp && `Marked ${stamp}: ${score}`,
    `${status.headline.replace(/^\W /, '')}. ${status.text}`,
  ];
  return (
    <>
      {/* These stay mounted through Try it, so that a screen reader does not hear the brief again after it. */}
      <Announce lines={announce ? [`${lesson.title}.`, ...briefInWords(), labelled] : []} />
      <Announce lines={work && !isMarking ? verdict : []} />
      <Announce lines={announce && hintPage ? inWords(hintPage) : []} />
      {tryIt ? (
        <TryIt
          actor={tryIt}
          latest={sourceOf(state.context)}
          {...shared}
          crumbs={[...shared.crumbs, 'Try it']}
        />
      ) : (
        <Screen
          {...shared}
          title={lesson.title}
          help={help}
          notices={written.problem && work?.type !== 'missing' ? [written.problem] : []}
          footnote={widthOf(labelled) <= width - 2 ? labelled : path}
          back={bind('escape', 'back', leave)}
          keys={keys}
        >
          {status.isPass ? (
            <Passed {...status} />
          ) : (
            <ExercisePanel status={status} pages={pages} scroll={scroll} />
          )}
        </Screen>
      )}
    </>
  );
}
