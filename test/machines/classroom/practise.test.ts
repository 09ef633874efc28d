import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { rightAnswers } from '../../../machines/classroom/practice-questions.ts';
import { practiseMachine, questionOf } from '../../../machines/classroom/practise.ts';
import { shippedSlots } from '../../../machines/scores/top-scores.ts';
import { testStatechart } from '../support/statechart.ts';

describe('the statechart of Practise', () => {
  // Seed 1's first attribute comes from 7 and 2.
  testStatechart(practiseMachine, {
    inputs: [1],
    events: [
      { type: 'TOPIC', topic: 'characters' },
      { type: 'TOPIC', topic: 'cricket' },
      { type: 'ANSWER', answer: 13 },
      { type: 'NEXT' },
      { type: 'BACK' },
    ],
    bound: ({ context: { questions, given } }) => [questions[0]?.topic, questions.length, given.length],
    states: {
      choosing: ({ event, to }) => expect([event.type, to.context.given]).toEqual(['BACK', []]),
      asking: ({ to: { context } }) =>
        expect(context.given.length).toBeLessThan(rightAnswers(questionOf(context)).length),
      'marked.right'({ from, to: { context } }) {
        expect(context.given).toEqual(rightAnswers(questionOf(context)));
        expect(context.streak).toBe(from.context.streak + 1);
      },
      'marked.wrong'({ from, to: { context } }) {
        expect(context.given).not.toEqual(rightAnswers(questionOf(context)));
        expect(context).toMatchObject({ streak: 0, bestStreak: from.context.bestStreak });
      },
      left: ({ from, to }) => expect([from.value, to.output]).toEqual(['choosing', from.context.seed]),
    },
  });
});

it('asks for the attribute, for both characters after the round, or for the runs and the new top scores', () => {
  expect(rightAnswers({ topic: 'characters', d12: 11, d4: 4 })).toEqual([12]);
  const characters = [
    { strength: 22, skill: 14 },
    { strength: 10, skill: 1 },
  ];
  expect(rightAnswers({ topic: 'encounter', characters, throws: [6, 2] })).toEqual([24, 16, 8, 0]);
  expect(rightAnswers({ topic: 'cricket', runs: [2, 6], table: shippedSlots })).toEqual([2, 6, 1]);
});

it('keeps the streak from one set of questions into the next, and the best after a slip', () => {
  const actor = createActor(practiseMachine, { input: 1 }).start();
  actor.send({ type: 'TOPIC', topic: 'cricket' });
  const asked = [0, 0, 0, 0, 0, 1, 0].map((slip) => {
    const question = questionOf(actor.getSnapshot().context);
    for (const answer of rightAnswers(question)) actor.send({ type: 'ANSWER', answer: answer + slip });
    actor.send({ type: 'NEXT' });
    return JSON.stringify(question);
  });
  expect(actor.getSnapshot().context).toMatchObject({ streak: 1, bestStreak: 5 });
  expect(new Set(asked).size).toBe(asked.length);
});
