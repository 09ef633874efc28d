import { attributeFrom } from '../../../../machines/characters/rules.ts';
import { attributeCases } from '../../../../machines/classroom/tasks/characters/cases.ts';
import { at, countOf } from '../../../../machines/lists.ts';
import type { Program } from '../../runs/program.ts';
import type { Plan } from '../../runs/prompts/conversation.ts';
import { type ShownNumber, valueAt } from '../ocr/reading.ts';
import { always, make, type Page, valuesOn } from './making.ts';
import type { Formula } from './slips.ts';

// Tries the formula's cases, and follows each number of the output through all of them.

const examples = [...attributeCases.map(({ example }) => example), { d12: 1, d4: 2 }];

export const tryCases = (program: Program, plan: Plan) =>
  examples.map((dice) => ({
    ...make(program, plan, always(dice)),
    dice,
    expected: attributeFrom(dice.d12, dice.d4),
  }));

export type CaseRun = ReturnType<typeof tryCases>[number];

/** A slot is one place in the output. Its `values` are the numbers that stood there in each case, if it was found. */
export function slotsOn(cases: readonly CaseRun[], page: Page) {
  const first = at(cases, 0);
  const rightIn = (each: CaseRun) => countOf(valuesOn(each[page]), each.expected);
  function valueIn(each: CaseRun, { key, value }: ShownNumber, index: number) {
    const { shown } = each[page];
    if (shown.length === first[page].shown.length) return shown[index]?.value;
    // A remark on a high or a low value can move the numbers about, so the right ones are then simply counted.
    return value === first.expected && rightIn(each) >= rightIn(first) ? each.expected : valueAt(shown, key);
  }
  return first[page].shown.map((number, index) => ({
    attribute: number.attribute,
    label: number.label,
    values: cases.map((each) => valueIn(each, number, index)),
  }));
}

export type Slot = ReturnType<typeof slotsOn>[number];

/** A program may show a quotient to one decimal place. */
export const fits = ({ values }: Slot, formula: Formula, cases: readonly CaseRun[]) =>
  cases.every(
    ({ dice }, index) => Math.abs((values[index] ?? Number.NaN) - formula(dice.d12, dice.d4)) < 0.051,
  );
