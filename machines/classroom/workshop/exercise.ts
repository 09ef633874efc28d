import { assertEvent, assign, fromCallback, setup } from 'xstate';
import { provided } from '../../provided.ts';
import type { Source } from '../source.ts';
import { type Lesson, type Marking, ruleToMend, showsLine, type Work } from './lesson.ts';
import { tryItMachine } from './try-it.ts';

/** What came of writing an exercise's files. */
export interface Written {
  /** The pupil's earlier work was moved to the folder of this name, beside their file. */
  readonly keptIn?: string;
  readonly problem?: string;
}

export interface ExerciseContext {
  readonly lesson: Lesson;
  readonly written: Written;
  readonly work?: Work;
  /** This counts the changes to the files since the exercise was opened. */
  readonly saves: number;
  /** It stays while a later save is marked, so that the screen does not flicker. */
  readonly marking: Marking;
  /** The marks are of this program, whose lines a later save may have moved. */
  readonly marked?: Source;
  /** The open hint is for the rule of this name. */
  readonly hinted?: string;
}

type ExerciseEvent =
  | { type: 'HINT' | 'BRIEF' | 'TRY' | 'MARK_AGAIN' | 'START_AGAIN' | 'BACK' }
  // The watcher sends this when it starts, and at each change.
  | { type: 'SAVED'; work: Work };

export const sourceOf = ({ work }: Pick<ExerciseContext, 'work'>) =>
  work?.type === 'program' ? work.source : undefined;

function programOf(context: ExerciseContext): Source {
  const source = sourceOf(context);
  if (!source) throw new Error('the exercise has no program to run');
  return source;
}

const toMend = ({ marking }: ExerciseContext) => ruleToMend(marking.marks);

function hasLine(context: ExerciseContext): boolean {
  const check = toMend(context);
  return check !== undefined && showsLine(check);
}

/** One open exercise. Each save is marked, whatever the pupil is looking at. */
export const exerciseMachine = setup({
  types: {} as {
    context: ExerciseContext;
    events: ExerciseEvent;
    input: Lesson;
    children: { tryIt: 'tryIt' };
  },
  actors: {
    writeStarter: provided<Written, Lesson>(),
    startAgain: provided<Written, Lesson>(),
    watch: fromCallback<ExerciseEvent, Lesson>(() => {}),
    mark: provided<Marking, { lesson: Lesson; source: Source }>(),
    tryIt: tryItMachine,
  },
  guards: {
    isProgram: ({ event }) => event.type === 'SAVED' && event.work.type === 'program',
    hasProgram: ({ context }) => sourceOf(context) !== undefined,
    hasNoMarks: ({ context }) => !context.marking.marks && !context.marking.isExerciseAtFault,
    hasFault: ({ context }) => toMend(context) !== undefined,
    hasMovedOn: ({ context }) => toMend(context)?.name !== context.hinted,
    hasNoLine: ({ context }) => !hasLine(context),
  },
  actions: {
    noteWritten: assign((_, written: Written) => ({ written, work: undefined, saves: 0, marking: {} })),
    noteSave: assign(({ context: { work, saves, written }, event }) => {
      assertEvent(event, 'SAVED');
      return { work: event.work, saves: work ? saves + 1 : 0, written: work ? {} : written };
    }),
    noteMarks: assign(({ context }, marking: Marking) => ({ marking, marked: sourceOf(context) })),
    forgetMarks: assign({ marking: {} }),
    noteHinted: assign({ hinted: ({ context }) => toMend(context)?.name }),
  },
}).createMachine({
  id: 'exercise',
  context: ({ input }) => ({ lesson: input, written: {}, saves: 0, marking: {} }),
  on: { BACK: '.left' },
  initial: 'writing',
  states: {
    writing: {
      invoke: {
        id: 'writeStarter',
        src: 'writeStarter',
        input: ({ context }) => context.lesson,
        onDone: { target: 'open', actions: { type: 'noteWritten', params: ({ event }) => event.output } },
      },
    },
    startingAgain: {
      invoke: {
        id: 'startAgain',
        src: 'startAgain',
        input: ({ context }) => context.lesson,
        onDone: { target: 'open', actions: { type: 'noteWritten', params: ({ event }) => event.output } },
      },
    },
    open: {
      type: 'parallel',
      invoke: { id: 'watch', src: 'watch', input: ({ context }) => context.lesson },
      on: { START_AGAIN: 'startingAgain' },
      states: {
        file: {
          // A save during a run enters `marking` again, so the marks of the older program are never shown.
          on: {
            SAVED: [
              { guard: 'isProgram', target: '.marking', actions: 'noteSave' },
              { target: '.waiting', actions: ['noteSave', 'forgetMarks'] },
            ],
          },
          initial: 'waiting',
          states: {
            waiting: {},
            marking: {
              invoke: {
                id: 'mark',
                src: 'mark',
                input: ({ context }) => ({ lesson: context.lesson, source: programOf(context) }),
                onDone: {
                  target: 'marked',
                  actions: { type: 'noteMarks', params: ({ event }) => event.output },
                },
              },
            },
            marked: { on: { MARK_AGAIN: { guard: 'hasNoMarks', target: 'marking' } } },
          },
        },
        view: {
          initial: 'brief',
          states: {
            brief: {
              on: {
                HINT: { guard: 'hasFault', target: 'hint', actions: 'noteHinted' },
                TRY: { guard: 'hasProgram', target: 'trying' },
              },
            },
            hint: {
              // A new fault starts with no hint, so that the pupil can first look for it unaided.
              always: { guard: 'hasMovedOn', target: 'brief' },
              on: { BRIEF: 'brief', TRY: 'trying' },
              initial: 'case',
              states: {
                case: { on: { HINT: 'line' } },
                line: { always: { guard: 'hasNoLine', target: 'idea' }, on: { HINT: 'idea' } },
                idea: { on: { HINT: 'case' } },
              },
            },
            trying: {
              invoke: {
                id: 'tryIt',
                src: 'tryIt',
                input: ({ context }) => programOf(context),
                onDone: 'brief',
              },
            },
          },
        },
      },
    },
    left: { type: 'final' },
  },
});
