import { runsFor } from '../../../cricket/dice.ts';
import { leader } from '../../../cricket/innings.ts';
import { at, bothSides, type Pair } from '../../../lists.ts';
import type { Score } from '../../../scores/top-scores.ts';
import { casesMet } from '../../questions/case.ts';
import { questionsForEach } from '../../questions/drawing.ts';
import {
  blank,
  casesTested,
  type Part,
  type Questions,
  type Table,
  type Worksheet,
} from '../../questions/sheet.ts';
import { answerGame, answerUpdate, inningsOf } from './examples.ts';
import { type CricketQuestion, cricketCases, cricketQuestions } from './questions.ts';
import { updateSteps } from './steps.ts';

const names: Pair<string> = ['Asha', 'Ben'];

function winnerOf(question: CricketQuestion): string | null {
  const side = leader(answerGame(question));
  return side === undefined ? null : names[side];
}

const jsonOf = (question: CricketQuestion) => ({
  names,
  rolls: question.balls
    .flat()
    .flatMap(({ face, verdict }) => (verdict ? [face, verdict.replace(' ', '-')] : [face]))
    .join(',')
    .toLowerCase(),
  slots: question.table,
  answer: { runs: question.runs, winner: winnerOf(question), slots: answerUpdate(question, names).slots },
  cases: casesMet(cricketCases, question),
});

function traceTable({ balls }: CricketQuestion): Table {
  const rows = bothSides.flatMap((side) =>
    balls[side].map(({ face, verdict }, index) => {
      const { runs } = inningsOf(names[side], balls[side].slice(0, index + 1));
      return [face, verdict ?? '', ...[names[side], runsFor(face), runs].map(blank)];
    }),
  );
  return { columns: ['Bowl Die', 'Appeal Die', 'Batter', 'Runs', 'Total'], groups: [{ rows }] };
}

const inShort = ({ name, score }: Score) => `${name} ${score}`;

function scoresTable(question: CricketQuestion): Table {
  const { slots } = answerUpdate(question, names);
  const rows = question.table.map((score, slot) => [
    slot + 1,
    inShort(score),
    blank(inShort(at(slots, slot))),
  ]);
  return {
    columns: ['Slot', 'Top scores before', 'Top scores after'],
    groups: [{ rows }, { rows: [['', 'Who wins the game?', blank(winnerOf(question) ?? 'a draw')]] }],
  };
}

const partOf = (question: CricketQuestion, index: number): Part => ({
  heading: `Game ${index + 1}`,
  tables: [traceTable(question), scoresTable(question)],
  working: [...updateSteps(question, names), ...casesTested(casesMet(cricketCases, question))],
});

const layOut = (games: readonly CricketQuestion[]): Questions => ({
  json: games.map(jsonOf),
  parts: games.map(partOf),
});

export const worksheet: Worksheet = {
  title: 'Dice Cricket',
  rules: [
    `${names[0]} bats until out, and then ${names[1]}. A number scores that many runs. OUT goes to the Appeal Die, where only NOT OUT lets the batter go on. The higher total wins.`,
    `The winner's score is offered to the top scores first (${names[0]}'s, after a draw), and then the other. Each replaces the lowest, if it is higher. Of two equally low, the first is replaced.`,
  ],
  questions: (pupils, stream) => questionsForEach(pupils, () => cricketQuestions(stream)).map(layOut),
};
