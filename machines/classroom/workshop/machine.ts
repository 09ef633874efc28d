import { assertEvent, assign, fromCallback, sendTo, setup } from 'xstate';
import { provided } from '../../provided.ts';
import { type ExerciseContext, exerciseMachine } from './exercise.ts';
import { type Lesson, type Progress, standingOf } from './lesson.ts';

export interface CourseAndProgress {
  readonly folder: string;
  readonly course: readonly Lesson[];
  /** These say why some of a teacher's exercises are left out. */
  readonly faults: readonly string[];
  readonly progress: Progress;
}

export interface WorkshopContext extends CourseAndProgress {
  readonly canLeave: boolean;
  /** This is the exercise that was opened last. */
  readonly opened?: Lesson;
}

type WorkshopEvent =
  | { type: 'OPEN'; lesson: Lesson }
  | { type: 'BACK' }
  // The survey sends this as it learns where the pupil stands.
  | { type: 'PROGRESS'; progress: Progress };

/** The list of exercises. Python runs for as long as this statechart does. */
export const workshopMachine = setup({
  types: {} as {
    context: WorkshopContext;
    events: WorkshopEvent;
    input: Pick<WorkshopContext, 'canLeave'>;
    children: { exercise: 'exercise' };
  },
  actors: {
    python: fromCallback(() => {}),
    readCourse: provided<CourseAndProgress>(),
    survey: fromCallback<{ type: 'LOOK' }, readonly Lesson[]>(() => {}),
    exercise: exerciseMachine,
  },
  guards: { canLeave: ({ context }) => context.canLeave },
  actions: {
    noteProgress: assign(({ context, event }) => {
      assertEvent(event, 'PROGRESS');
      return { progress: { ...context.progress, ...event.progress } };
    }),
    noteStanding: assign(({ context: { progress } }, { lesson, work, marking }: ExerciseContext) => ({
      progress: work ? { ...progress, [lesson.name]: standingOf(work, marking) } : progress,
    })),
    noteOpened: assign(({ event }) => {
      assertEvent(event, 'OPEN');
      return { opened: event.lesson };
    }),
    lookAgain: sendTo('survey', { type: 'LOOK' }),
  },
}).createMachine({
  id: 'workshop',
  context: ({ input }) => ({ ...input, folder: '', course: [], faults: [], progress: {} }),
  invoke: { id: 'python', src: 'python' },
  on: { BACK: { guard: 'canLeave', target: '.left' } },
  initial: 'reading',
  states: {
    reading: {
      invoke: {
        id: 'readCourse',
        src: 'readCourse',
        onDone: { target: 'ready', actions: assign(({ event }) => event.output) },
      },
    },
    ready: {
      invoke: { id: 'survey', src: 'survey', input: ({ context }) => context.course },
      on: { OPEN: { target: '.working', actions: 'noteOpened' }, PROGRESS: { actions: 'noteProgress' } },
      initial: 'list',
      states: {
        list: {},
        working: {
          invoke: {
            id: 'exercise',
            src: 'exercise',
            input({ event }) {
              assertEvent(event, 'OPEN');
              return event.lesson;
            },
            onSnapshot: { actions: { type: 'noteStanding', params: ({ event }) => event.snapshot.context } },
            // The pupil may have changed other exercises' files meanwhile.
            onDone: { target: 'list', actions: 'lookAgain' },
          },
        },
      },
    },
    left: { type: 'final' },
  },
});
