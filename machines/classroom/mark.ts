import { assertEvent, assign, fromCallback, sendTo, setup } from 'xstate';
import { required } from '../app/context.ts';
import { provided } from '../provided.ts';
import type { Course } from './course.ts';
import {
  afterReadingNames,
  afterSaving,
  isSaved,
  outputOf,
  type ReadNames,
  type SaveOutcome,
  type SaveRequest,
} from './files.ts';
import { noWork } from './hand-in.ts';
import { type FoundPupils, isAllMarked, type MarkEvent, type Marking, type SavedRulings } from './marking.ts';
import { tryItMachine } from './workshop/try-it.ts';

/** Marks a folder, keeps up with its changes, and takes the teacher's decisions. Leaving `marking` stops the marker. */
export const markMachine = setup({
  types: {} as { context: Marking; events: MarkEvent; children: { tryIt: 'tryIt'; watcher: 'watcher' } },
  actors: {
    readCourse: provided<Course>(),
    findHandIns: provided<FoundPupils, Marking>(),
    watcher: fromCallback<{ type: 'LOOK' }, Marking>(() => {}),
    saveRulings: provided<SavedRulings, Marking>(),
    python: fromCallback(() => {}),
    tryIt: tryItMachine,
    readNames: provided<ReadNames, Marking>(),
    saveReports: provided<SaveOutcome, { marking: Marking; request: SaveRequest }>(),
  },
  delays: { betweenLooks: 1500, beforeRetry: 5000 },
  actions: {
    noteSubject: assign(({ event }) => {
      assertEvent(event, 'CHOOSE');
      return { subject: event.subject, problem: undefined };
    }),
    noteCourse: assign((_, course: Course) => ({ course })),
    noteFolder: assign(({ event }) => {
      assertEvent(event, 'FOLDER');
      return { folder: event.folder, list: undefined, names: undefined, request: undefined };
    }),
    noteList: assign(({ event }) => {
      assertEvent(event, 'LIST');
      return { list: event.path };
    }),
    noteNames: assign((_, names: ReadNames) => ({ names })),
    noteUnread: assign((_, { problem }: ReadNames) => ({ outcome: { problem } })),
    startAfresh: assign(() => ({ tasks: [], work: noWork, results: [], problem: undefined })),
    noteFound: assign((_, found: FoundPupils) => found),
    look: sendTo('watcher', { type: 'LOOK' }),
    noteMarked: assign(({ event }) => {
      assertEvent(event, 'MARKED');
      return { work: event.work, results: event.results };
    }),
    noteDecisions: assign(({ event }) => {
      assertEvent(event, 'DECISIONS');
      return { decisions: event.decisions, decisionsProblem: event.decisionsProblem };
    }),
    noteRuling: assign(({ context: { opened, rulings }, event }) => {
      assertEvent(event, 'DECIDE');
      const { type: _, ...change } = event;
      const { task, origin } = required(opened);
      return { rulings: [...rulings, { task, ...required(origin), ...change }] };
    }),
    noteSaved: assign(({ context }, { count, decisions, decisionsProblem }: SavedRulings) => ({
      decisions,
      decisionsProblem,
      rulings: context.rulings.slice(count),
    })),
    forgetProblem: assign({ problem: undefined }),
    noteProblem: assign(({ event }) => {
      assertEvent(event, 'FAILED');
      return { problem: event.problem };
    }),
    open: assign(({ event }) => {
      assertEvent(event, 'OPEN');
      return { opened: event.result };
    }),
    close: assign({ opened: undefined }),
    noteRequest: assign(({ event }) => {
      assertEvent(event, 'SAVE');
      return { request: event.request };
    }),
    noteOutcome: assign((_, outcome: SaveOutcome) => ({ outcome })),
    forgetOutcome: assign({ outcome: {} }),
  },
  guards: {
    hasPupils: (_, { work }: FoundPupils) => work.handIns.length > 0,
    hasNames: (_, { names }: ReadNames) => names.length > 0,
    canSave: ({ context }) => isAllMarked(context) && context.rulings.length === 0,
    hasProgram: ({ context }) => context.opened?.source !== undefined,
    hasRulings: ({ context }) => context.rulings.length > 0,
    wereSaved: (_, { count }: SavedRulings) => count > 0,
    isSaved: (_, outcome: SaveOutcome) => isSaved(outcome),
  },
}).createMachine({
  id: 'mark',
  context: { tasks: [], work: noWork, results: [], decisions: [], rulings: [], outcome: {} },
  initial: 'choosingTask',
  states: {
    choosingTask: {
      on: {
        CHOOSE: { target: 'choosingFolder', actions: 'noteSubject' },
        EXERCISES: 'choosingExercise',
        BACK: 'left',
      },
    },
    choosingExercise: {
      invoke: {
        id: 'readCourse',
        src: 'readCourse',
        onDone: { actions: { type: 'noteCourse', params: outputOf } },
      },
      on: { CHOOSE: { target: 'choosingFolder', actions: 'noteSubject' }, BACK: 'choosingTask' },
    },
    choosingFolder: { on: { FOLDER: { target: 'finding', actions: 'noteFolder' }, BACK: 'choosingTask' } },
    finding: {
      entry: 'startAfresh',
      invoke: {
        id: 'findHandIns',
        src: 'findHandIns',
        input: ({ context }) => context,
        onDone: [
          {
            guard: { type: 'hasPupils', params: outputOf },
            target: 'marking',
            actions: { type: 'noteFound', params: outputOf },
          },
          { target: 'choosingFolder', actions: { type: 'noteFound', params: outputOf } },
        ],
      },
      on: { BACK: 'choosingFolder' },
    },
    marking: {
      type: 'parallel',
      invoke: { id: 'watcher', src: 'watcher', input: ({ context }) => context },
      on: { MARKED: { actions: 'noteMarked' }, DECISIONS: { actions: 'noteDecisions' } },
      states: {
        work: {
          initial: 'looking',
          states: {
            looking: {
              entry: 'look',
              on: {
                LOOKED: { target: 'resting', actions: 'forgetProblem' },
                FAILED: { target: 'failed', actions: 'noteProblem' },
              },
            },
            resting: { after: { betweenLooks: 'looking' } },
            failed: { after: { beforeRetry: 'looking' } },
          },
        },
        decisions: {
          initial: 'saved',
          states: {
            saved: { always: { guard: 'hasRulings', target: 'saving' } },
            saving: {
              invoke: {
                id: 'saveRulings',
                src: 'saveRulings',
                input: ({ context }) => context,
                onDone: [
                  {
                    guard: { type: 'wereSaved', params: outputOf },
                    target: 'saved',
                    actions: { type: 'noteSaved', params: outputOf },
                  },
                  { target: 'unsaved', actions: { type: 'noteSaved', params: outputOf } },
                ],
              },
            },
            unsaved: { after: { beforeRetry: 'saving' } },
          },
        },
        view: {
          initial: 'table',
          states: {
            table: {
              on: {
                OPEN: { target: 'cases', actions: 'open' },
                LOOSE_ENDS: 'looseEnds',
                ASK_WHERE: { guard: 'canSave', target: 'choosingWhere' },
                ASK_LIST: 'choosingList',
                AGAIN: '#mark.finding',
                BACK: '#mark.choosingFolder',
              },
            },
            cases: {
              exit: 'close',
              initial: 'reading',
              states: {
                reading: {
                  on: {
                    OPEN: { actions: 'open' },
                    DECIDE: { actions: 'noteRuling' },
                    COMMENT: 'commenting',
                    TRY: { guard: 'hasProgram', target: 'trying' },
                    BACK: '#mark.marking.view.table',
                  },
                },
                commenting: { on: { DECIDE: { target: 'reading', actions: 'noteRuling' }, BACK: 'reading' } },
                trying: {
                  // The marker's Python may be busy with the class, so a trial has its own.
                  invoke: [
                    { src: 'python' },
                    {
                      id: 'tryIt',
                      src: 'tryIt',
                      input: ({ context }) => ({ source: required(context.opened?.source) }),
                      onDone: 'reading',
                    },
                  ],
                },
              },
            },
            looseEnds: { on: { BACK: 'table' } },
            choosingList: {
              exit: 'forgetOutcome',
              on: { LIST: { target: 'readingList', actions: 'noteList' }, BACK: 'table' },
            },
            readingList: {
              invoke: {
                id: 'readNames',
                src: 'readNames',
                input: ({ context }) => context,
                onDone: afterReadingNames('#mark.finding'),
              },
            },
            choosingWhere: {
              exit: 'forgetOutcome',
              on: { SAVE: { target: 'saving', actions: 'noteRequest' }, BACK: 'table' },
            },
            saving: {
              invoke: {
                id: 'saveReports',
                src: 'saveReports',
                input({ context, event }) {
                  assertEvent(event, 'SAVE');
                  return { marking: context, request: event.request };
                },
                onDone: afterSaving('choosingWhere'),
              },
            },
            saved: { exit: 'forgetOutcome', on: { BACK: 'table' } },
          },
        },
      },
    },
    left: { type: 'final' },
  },
});
