import { bothSides } from '../../../lists.ts';
import { type PracticeQuestion, practiceNames, type Topic } from '../../questions/practice.ts';
import { answerUpdate } from './examples.ts';
import { type CricketQuestion, cricketQuestions } from './questions.ts';
import { inningsSteps, updateSteps } from './steps.ts';

function ask(question: CricketQuestion): PracticeQuestion {
  const rolls = question.balls.flat().map(({ face, verdict }) => (verdict ? `${face} (${verdict})` : face));
  return {
    dice: [],
    position: [
      `${practiceNames[0]} bats, and then ${practiceNames[1]}.`,
      `The rolls: ${rolls.join(', ')}.`,
      `The top scores: ${question.table.map(({ name, score }) => `${name} ${score}`).join(', ')}.`,
    ],
    asks: 'How does the game end?',
    blanks: [
      ...bothSides.map((side) => ({ label: `${practiceNames[side]}'s runs`, answer: question.runs[side] })),
      { label: 'How many enter the table', answer: answerUpdate(question).entered.length },
    ],
    working: [...inningsSteps(question, practiceNames), ...updateSteps(question, practiceNames)],
  };
}

export const practice: Topic = {
  label: 'Dice Cricket',
  about: 'Score a short game, and update the top scores.',
  rule: "A number scores that many runs. OUT goes to the Appeal Die, shown in brackets, where only NOT OUT lets the batter go on. The winner's score is offered to the top scores first, or player one's after a draw. Each replaces the lowest, if it is higher.",
  questions: (stream) => cricketQuestions(stream).map(ask),
};
