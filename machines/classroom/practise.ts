import { assertEvent, assign, setup } from 'xstate';
import { createStream, followingSeed } from '../dice/stream.ts';
import { at } from '../lists.ts';
import type { PracticeQuestion, Topic } from './questions/practice.ts';
import { practiceTopics } from './tasks/index.ts';

export interface Practice {
  readonly topic: Topic;
  /** The seed of the next set of questions. */
  readonly seed: number;
  /** What is left of the set. The first is the one that is shown. */
  readonly questions: readonly PracticeQuestion[];
  /** The numbers given so far for that question. */
  readonly given: readonly number[];
  /** Whether each question so far was answered rightly. */
  readonly marks: readonly boolean[];
  readonly streak: number;
  readonly bestStreak: number;
}

type PractiseEvent =
  { type: 'TOPIC'; topic: Topic } | { type: 'ANSWER'; answer: number } | { type: 'NEXT' } | { type: 'BACK' };

export const questionOf = ({ questions }: Practice) => at(questions, 0);

const deal = (topic: Topic, seed: number) => ({
  topic,
  questions: topic.questions(createStream(seed)),
  seed: followingSeed(seed),
});

/** Asks one question after another, a number at a time, and keeps the streak. Its output is the next seed. */
export const practiseMachine = setup({
  types: {} as { context: Practice; events: PractiseEvent; input: number; output: number },
  guards: {
    isBegun: ({ context }) => context.given.length > 0,
    isComplete: ({ context }) => context.given.length === questionOf(context).blanks.length,
    isRight: ({ context }) =>
      questionOf(context).blanks.every(({ answer }, nth) => answer === context.given[nth]),
    isLastOfSet: ({ context }) => context.questions.length === 1,
  },
  actions: {
    startTopic: assign(({ context, event }) => {
      assertEvent(event, 'TOPIC');
      return { ...deal(event.topic, context.seed), marks: [], streak: 0, bestStreak: 0 };
    }),
    dealAgain: assign(({ context }) => deal(context.topic, context.seed)),
    moveOn: assign({ questions: ({ context }) => context.questions.slice(1) }),
    noteAnswer: assign(({ context, event }) => {
      assertEvent(event, 'ANSWER');
      return { given: [...context.given, event.answer] };
    }),
    takeBack: assign({ given: ({ context }) => context.given.slice(0, -1) }),
    clearAnswers: assign({ given: [] }),
    extendStreak: assign(({ context: { marks, streak, bestStreak } }) => ({
      marks: [...marks, true],
      streak: streak + 1,
      bestStreak: Math.max(bestStreak, streak + 1),
    })),
    endStreak: assign(({ context }) => ({ marks: [...context.marks, false], streak: 0 })),
  },
}).createMachine({
  id: 'practise',
  context: ({ input }) => ({
    topic: at(practiceTopics, 0),
    seed: input,
    questions: [],
    given: [],
    marks: [],
    streak: 0,
    bestStreak: 0,
  }),
  output: ({ context }) => context.seed,
  initial: 'choosing',
  states: {
    choosing: { on: { TOPIC: { target: 'asking', actions: 'startTopic' }, BACK: 'left' } },
    asking: {
      always: [
        { guard: 'isRight', target: 'marked.right' },
        { guard: 'isComplete', target: 'marked.wrong' },
      ],
      on: {
        ANSWER: { actions: 'noteAnswer' },
        BACK: [{ guard: 'isBegun', actions: 'takeBack' }, { target: 'choosing' }],
      },
    },
    marked: {
      exit: 'clearAnswers',
      initial: 'right',
      states: {
        right: { entry: 'extendStreak' },
        wrong: { entry: 'endStreak' },
      },
      on: {
        NEXT: [
          { guard: 'isLastOfSet', target: 'asking', actions: 'dealAgain' },
          { target: 'asking', actions: 'moveOn' },
        ],
        BACK: 'choosing',
      },
    },
    left: { type: 'final' },
  },
});
