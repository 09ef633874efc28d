import { attributeFrom } from '../characters/rules.ts';
import { createStream, type Stream } from '../dice/stream.ts';
import type { Limits } from '../input.ts';
import { type AttributeExample, answerRound, answerUpdate, type RoundExample } from './examples.ts';
import { attributeQuestions, type CricketQuestion, cricketQuestions, roundQuestions } from './questions.ts';

export type PracticeQuestion =
  | ({ readonly topic: 'characters' } & AttributeExample)
  | ({ readonly topic: 'encounter' } & RoundExample)
  | ({ readonly topic: 'cricket' } & CricketQuestion);

export type Topic = PracticeQuestion['topic'];

/** No right answer comes near the top of these. */
export const answerLimits: Limits = { what: 'An answer', min: 0, max: 999 };

const sets: Readonly<Record<Topic, (stream: Stream) => PracticeQuestion[]>> = {
  characters: (stream) => attributeQuestions(stream).map((dice) => ({ topic: 'characters', ...dice })),
  encounter: (stream) => roundQuestions(stream).map((round) => ({ topic: 'encounter', ...round })),
  cricket: (stream) => cricketQuestions(stream).map((game) => ({ topic: 'cricket', ...game })),
};

/** As many questions as a worksheet has, which between them meet every case. */
export const practiceSet = (topic: Topic, seed: number) => sets[topic](createStream(seed));

/** The numbers that are asked for, in order. */
export function rightAnswers(question: PracticeQuestion): number[] {
  switch (question.topic) {
    case 'characters':
      return [attributeFrom(question.d12, question.d4)];
    case 'encounter':
      return answerRound(question).after.flatMap(({ strength, skill }) => [strength, skill]);
    case 'cricket':
      return [...question.runs, answerUpdate(question).entered.length];
  }
}
