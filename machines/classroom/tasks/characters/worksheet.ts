import { attributeFrom, baseAttribute } from '../../../characters/rules.ts';
import { attributeSteps } from '../../../characters/steps.ts';
import { at, mapPair, type Pair, range } from '../../../lists.ts';
import { capitalised } from '../../../names.ts';
import { attributes } from '../../../roster/character.ts';
import { quotientOf } from '../../../sums.ts';
import { casesMet } from '../../questions/case.ts';
import { questionsForEach } from '../../questions/drawing.ts';
import { blank, type Group, type Questions, type Worksheet } from '../../questions/sheet.ts';
import { type AttributeExample, attributeCases } from './cases.ts';
import { attributeQuestions } from './questions.ts';

/** The dice for strength, and then for skill. */
type CharacterDice = Pair<AttributeExample>;

function jsonOf(dice: CharacterDice) {
  const [strength, skill] = mapPair(dice, ({ d12, d4 }) => attributeFrom(d12, d4));
  return {
    throws: dice.flatMap(({ d12, d4 }) => [d12, d4]),
    answer: { strength, skill },
    cases: [...new Set(dice.flatMap((each) => casesMet(attributeCases, each)))],
  };
}

function groupOf(dice: CharacterDice, index: number): Group {
  const nameOf = (row: number) => capitalised(at(attributes, row));
  return {
    heading: `Character ${index + 1}`,
    rows: dice.map(({ d12, d4 }, row) => {
      const value = attributeFrom(d12, d4);
      const answers = [quotientOf(d12, d4), value - baseAttribute, value];
      return [nameOf(row), d12, d4, ...answers.map(blank)];
    }),
    working: dice.map(({ d12, d4 }, row) => `${nameOf(row)}: ${attributeSteps(d12, d4)}.`),
  };
}

function layOut(drawn: readonly AttributeExample[]): Questions {
  const characters = range(drawn.length / 2).map(
    (index): CharacterDice => [at(drawn, 2 * index), at(drawn, 2 * index + 1)],
  );
  const columns = ['', 'd12', 'd4', 'd12 ÷ d4', 'Rounded down', 'Value'];
  return {
    json: characters.map(jsonOf),
    parts: [{ tables: [{ columns, groups: characters.map(groupOf) }] }],
  };
}

export const worksheet: Worksheet = {
  title: 'Creating characters',
  rules: [
    `For each attribute, a d12 and a d4 are thrown. Divide the d12 by the d4, round down, and add the result to ${baseAttribute}.`,
    'Fill in the table for each character.',
  ],
  questions: (pupils, stream) => questionsForEach(pupils, () => attributeQuestions(stream)).map(layOut),
};
