import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { practiseMachine, questionOf } from '../../../machines/classroom/practise.ts';
import { practiceTopics } from '../../../machines/classroom/tasks/index.ts';
import { createStream } from '../../../machines/dice/stream.ts';
import { testStatechart } from '../support/statechart.ts';

const [characters, , cricket] = practiceTopics;
const rightAnswers = ({ blanks }) => blanks.map(({ answer }) => answer);

describe('the statechart of Practise', () => {
  // Seed 1's first attribute comes from 7 and 2.
  testStatechart(practiseMachine, {
    inputs: [1],
    events: [
      { type: 'TOPIC', topic: characters },
      { type: 'TOPIC', topic: cricket },
      { type: 'ANSWER', answer: 13 },
      { type: 'NEXT' },
      { type: 'BACK' },
    ],
    bound: ({ context: { topic, questions, given } }) => [topic.label, questions.length, given.length],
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
  const [attribute, round, game] = practiceTopics.map((topic) => topic.questions(createStream(1))[0]);
  expect([attribute.dice.map(({ face }) => face), rightAnswers(attribute)]).toEqual([[7, 2], [13]]);
  expect([round.position, round.dice.map(({ face }) => face), rightAnswers(round)]).toEqual([
    ['Asha has strength 2 and skill 20.', 'Ben has strength 12 and skill 27.'],
    [2, 5],
    [0, 19, 14, 28],
  ]);
  expect([...game.position.slice(1), rightAnswers(game)]).toEqual([
    'The rolls: 4, OUT (BOWLED), 0, 1, 4, OUT (BOWLED).',
    'The top scores: Ricky 5, Sachin 5, Brian 14, Monty 8.',
    [4, 5, 0],
  ]);
});

it('keeps the streak from one set of questions into the next, and the best after a slip', () => {
  const actor = createActor(practiseMachine, { input: 1 }).start();
  actor.send({ type: 'TOPIC', topic: cricket });
  const asked = [0, 0, 0, 0, 0, 1, 0].map((slip) => {
    const question = questionOf(actor.getSnapshot().context);
    for (const answer of rightAnswers(question)) actor.send({ type: 'ANSWER', answer: answer + slip });
    actor.send({ type: 'NEXT' });
    return JSON.stringify(question);
  });
  expect(actor.getSnapshot().context).toMatchObject({ streak: 1, bestStreak: 5 });
  expect(new Set(asked).size).toBe(asked.length);
});
