import { useSelector } from '@xstate/react';
import { useMemo } from 'react';
import type { ActorRefFrom } from 'xstate';
import {
  type exerciseMachine,
  hasNotBegun,
  sourceOf,
} from '../../../../machines/classroom/workshop/exercise.ts';
import {
  finishedRelatives,
  type Lesson,
  nextUnfinished,
  ruleToMend,
} from '../../../../machines/classroom/workshop/lesson.ts';
import type { WorkshopContext } from '../../../../machines/classroom/workshop/machine.ts';
import { useAppContext, useDialog } from '../../../app/hooks.ts';
import { Announce, useAnnouncer } from '../../../components/announce.tsx';
import { bind, lowestPriority } from '../../../components/bindings.ts';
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
  'Press o to open your file in an editor, or open it yourself. Each time that you save, your program is run and marked.',
  'You are shown one thing to fix at a time. Each press of h tells you more: the test that fails, then the steps that led there, and then how to do it.',
  'Try it runs your program here, and you type its input. You can choose how each die lands, and keep a run in your test table.',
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
  const hint: Page['name'] | undefined = state.matches({ open: { view: { reading: 'ownHint' } } })
    ? `own ${state.context.ownHint}`
    : (['case', 'line', 'idea'] as const).find((each) =>
        state.matches({ open: { view: { reading: { hint: each } } } }),
      );
  const showsFault = !hasNotBegun(state.context) || lesson.hints.length === 0;
  const hints = useMemo(
    () => hintPages(lesson, check && marked && showsFault ? { check, source: marked } : undefined),
    [lesson, check, marked, showsFault],
  );
  const pages = useMemo(
    () => [briefPage(lesson), ...hints.slice(0, hints.findIndex(({ name }) => name === hint) + 1)],
    [lesson, hints, hint],
  );
  const hintPage = hint && pages.at(-1);
  const { scroll, keys: scrollKeys } = useScroll(hint);

  const next = nextUnfinished(course, progress, lesson);
  const from = finishedRelatives(course, progress, lesson);
  const canCarryOver = from.length > 0 && hasNotBegun(state.context);
  const status = statusOf(state.context, { next, isHinting: hint !== undefined, canCarryOver });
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
  const send = (type: 'HINT' | 'TRY' | 'EXAMPLE' | 'START_AGAIN') =>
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
    canCarryOver && bind('c', 'carry on', () => actor.send({ type: 'START_AGAIN', from })),
    bind('o', 'open', () => actor.send({ type: 'EDIT' })),
    !status.isPass &&
      bind('h', hint && hint !== hints.at(-1)?.name ? 'next hint' : 'hint', () => send('HINT')),
    (hint || announce) && bind('b', 'brief', showBrief),
    bind('t', 'try it', () => send('TRY')),
    lesson.workedExample !== undefined && bind('e', 'example', () => send('EXAMPLE')),
    !status.isPass && scrollKeys,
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
