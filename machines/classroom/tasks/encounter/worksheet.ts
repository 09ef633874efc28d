import { pointsPerModifier } from '../../../encounter/rules.ts';
import { roundSteps } from '../../../encounter/steps.ts';
import { at, type Pair } from '../../../lists.ts';
import { capitalised } from '../../../names.ts';
import { attributes } from '../../../roster/character.ts';
import { casesMet } from '../../questions/case.ts';
import { questionsForEach } from '../../questions/drawing.ts';
import { blank, casesTested, type Group, type Questions, type Worksheet } from '../../questions/sheet.ts';
import { roundCases } from './cases.ts';
import { answerRound, playedRound, type RoundExample } from './examples.ts';
import { roundQuestions } from './questions.ts';

const names: Pair<string> = ['A', 'B'];
const columns = ['', ...names, 'Difference', 'Modifier', 'A after', 'B after', 'Who dies?'];

const jsonOf = (round: RoundExample) => ({
  ...round,
  answer: answerRound(round).after,
  cases: casesMet(roundCases, round),
});

function groupOf(round: RoundExample, index: number): Group {
  const { gaps, modifiers, after } = answerRound(round);
  const dead = names.find((_, side) => !at(after, side).alive) ?? 'nobody';
  return {
    heading: `${index + 1}. A throws ${round.throws[0]}, and B throws ${round.throws[1]}.`,
    rows: attributes.map((attribute, row) => [
      capitalised(attribute),
      ...round.characters.map((character) => character[attribute]),
      ...[gaps, modifiers, ...after].map((answers) => blank(answers[attribute])),
      ...(row === 0 ? [blank(dead)] : []),
    ]),
    working: [...roundSteps(playedRound(round, names)), ...casesTested(casesMet(roundCases, round))],
  };
}

const layOut = (rounds: readonly RoundExample[]): Questions => ({
  json: rounds.map(jsonOf),
  parts: [{ tables: [{ columns, groups: rounds.map(groupOf) }] }],
});

export const worksheet: Worksheet = {
  title: 'Encounters',
  rules: [
    `For strength and for skill, the modifier is the difference between the two characters ÷ ${pointsPerModifier}, rounded down. The higher throw adds both modifiers and the lower throw subtracts them; a tie changes nothing. No value goes below 0, and a character whose strength is 0 dies.`,
    'Each question is one round between two new characters, A and B. Fill in the table.',
  ],
  questions: (pupils, stream) => questionsForEach(pupils, () => roundQuestions(stream)).map(layOut),
};
