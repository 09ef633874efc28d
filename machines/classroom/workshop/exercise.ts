import { assertEvent, assign, fromCallback, setup } from 'xstate';
import { provided } from '../../provided.ts';
import type { Source } from '../source.ts';
import { hasIdea, type Lesson, type Marking, ruleToMend, showsLine, type Work } from './lesson.ts';
import { type TryInput, tryItMachine } from './try-it.ts';

/** What came of writing an exercise's files. */
export interface Written {
  /** The pupil's earlier work was moved to the folder of this name, beside their file. */
  readonly keptIn?: string;
  /** The file now holds the pupil's work from the exercise with this title. */
  readonly carriedFrom?: string;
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
  /** The index of the open one of the lesson's own hints. */
  readonly ownHint: number;
}

type ExerciseEvent =
  | { type: 'HINT' | 'BRIEF' | 'TRY' | 'EXAMPLE' | 'EDIT' | 'MARK_AGAIN' | 'BACK' }
  // The new file is the starter or, if exercises are given, the pupil's file that was saved last among them.
  | { type: 'START_AGAIN'; from?: readonly Lesson[] }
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

function trialOf(context: ExerciseContext, isExample: boolean): TryInput {
  const { workedExample = '', data, path } = context.lesson;
  const example = { main: 'example.py', files: [{ name: 'example.py', text: workedExample }, ...data] };
  return isExample ? { source: example, isExample } : { source: programOf(context), path };
}

/** Nothing has gone wrong yet in such a file, so only the lesson's own hints can help. */
export const hasNotBegun = ({ work }: Pick<ExerciseContext, 'work'>) =>
  work?.type === 'empty' || (work?.type === 'program' && work.isStarter);

function markedLine(context: ExerciseContext): number | null {
  const check = toMend(context);
  return check?.file === context.lesson.fileName ? check.line : null;
}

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
    startAgain: provided<Written, { lesson: Lesson; from?: readonly Lesson[] }>(),
    edit: provided<void, { path: string; line: number | null }>(),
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
    hasExample: ({ context }) => context.lesson.workedExample !== undefined,
    hasFile: ({ context: { work } }) => work !== undefined && work.type !== 'missing',
    hasOwnHints: ({ context }) => context.lesson.hints.length > 0,
    hasLaterHint: ({ context }) => context.ownHint + 1 < context.lesson.hints.length,
    hasNotBegun: ({ context }) => hasNotBegun(context) && context.lesson.hints.length > 0,
    hasNoIdea: ({ context }) => {
      const check = toMend(context);
      return check !== undefined && !hasIdea(context.lesson, check);
    },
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
    firstOwnHint: assign({ ownHint: 0 }),
    nextOwnHint: assign({ ownHint: ({ context }) => context.ownHint + 1 }),
  },
}).createMachine({
  id: 'exercise',
  context: ({ input }) => ({ lesson: input, written: {}, saves: 0, marking: {}, ownHint: 0 }),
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
        input({ context, event }) {
          assertEvent(event, 'START_AGAIN');
          return { lesson: context.lesson, from: event.from };
        },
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
          initial: 'reading',
          states: {
            reading: {
              on: {
                TRY: { guard: 'hasProgram', target: 'trying' },
                EXAMPLE: { guard: 'hasExample', target: 'trying' },
                BRIEF: '.brief',
              },
              initial: 'brief',
              states: {
                brief: {
                  on: {
                    HINT: [
                      { guard: 'hasNotBegun', target: 'ownHint' },
                      { guard: 'hasFault', target: 'hint', actions: 'noteHinted' },
                    ],
                  },
                },
                hint: {
                  // A new fault starts with no hint, so that the pupil can first look for it unaided.
                  always: { guard: 'hasMovedOn', target: 'brief' },
                  initial: 'case',
                  states: {
                    case: { on: { HINT: 'line' } },
                    line: { always: { guard: 'hasNoLine', target: 'idea' }, on: { HINT: 'idea' } },
                    idea: {
                      always: { guard: 'hasNoIdea', target: '#ownHint' },
                      on: { HINT: [{ guard: 'hasOwnHints', target: '#ownHint' }, { target: 'case' }] },
                    },
                  },
                },
                // These stay through a save, since the pupil may be copying from one.
                ownHint: {
                  id: 'ownHint',
                  entry: 'firstOwnHint',
                  on: { HINT: [{ guard: 'hasLaterHint', actions: 'nextOwnHint' }, { target: 'brief' }] },
                },
              },
            },
            trying: {
              invoke: {
                id: 'tryIt',
                src: 'tryIt',
                input: ({ context, event }) => trialOf(context, event.type === 'EXAMPLE'),
                onDone: 'reading',
              },
            },
          },
        },
        editor: {
          initial: 'closed',
          states: {
            closed: { on: { EDIT: { guard: 'hasFile', target: 'opening' } } },
            opening: {
              invoke: {
                id: 'edit',
                src: 'edit',
                input: ({ context }) => ({ path: context.lesson.path, line: markedLine(context) }),
                onDone: 'closed',
              },
            },
          },
        },
      },
    },
    left: { type: 'final' },
  },
});
