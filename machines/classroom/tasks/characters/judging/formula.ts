import { attributeFrom, baseAttribute } from '../../../../characters/rules.ts';
import { at, countOf } from '../../../../lists.ts';
import { attributes } from '../../../../roster/character.ts';
import type { Program } from '../../../marking/program.ts';
import type { Plan } from '../../../marking/prompts/conversation.ts';
import { throwsIn } from '../../../marking/prompts/steps.ts';
import { isClose, varying } from '../../../marking/reading.ts';
import { type Judgement, unsure } from '../../../marking/result.ts';
import { transcriptOf } from '../../../marking/transcript.ts';
import { type AttributeExample, attributeCases } from '../cases.ts';
import { valueAt } from '../reading.ts';
import { always, type ChangedThrow, type CharactersRun, make, valuesOn, valuesWanted } from './making.ts';

type Formula = (d12: number, d4: number) => number;

const base = baseAttribute;
/** Python rounds a half to the even number. */
export const roundToEven = (number: number) =>
  Math.abs(number % 1) === 0.5 ? 2 * Math.round(number / 2) : Math.round(number);

/** These wrong formulas are used only to explain a fail, and never to decide one. */
const slips: readonly (readonly [string, Formula])[] = [
  ['The division is not rounded down.', (d12, d4) => base + d12 / d4],
  [
    'The division is rounded to the nearest whole number, not down.',
    (d12, d4) => base + roundToEven(d12 / d4),
  ],
  [
    'The division is rounded to the nearest whole number, not down.',
    (d12, d4) => base + Math.round(d12 / d4),
  ],
  ['The division is rounded up, not down.', (d12, d4) => base + Math.ceil(d12 / d4)],
  ['The d4 is divided by the d12, not the d12 by the d4.', (d12, d4) => base + Math.floor(d4 / d12)],
  ['The 10 is added before the division, not after it.', (d12, d4) => Math.floor((base + d12) / d4)],
  ['The remainder (%) is used in place of the division (//).', (d12, d4) => base + (d12 % d4)],
  ['The dice are added, not divided.', (d12, d4) => base + d12 + d4],
  ['The dice are multiplied, not divided.', (d12, d4) => base + d12 * d4],
  ['The d4 is taken from the d12, not divided into it.', (d12, d4) => base + d12 - d4],
  ['The d12 is not divided by the d4.', (d12) => base + d12],
  ['The result is taken from 10, not added to it.', (d12, d4) => Math.abs(base - Math.floor(d12 / d4))],
  ['The 10 is never added.', (d12, d4) => Math.floor(d12 / d4)],
];

export interface Trial extends CharactersRun {
  readonly name: string;
  readonly dice: AttributeExample;
  readonly expected: number;
  /** The numbers that depend on the dice. */
  readonly values: readonly number[];
}

export function tryCases(program: Program, plan: Plan): Trial[] {
  const made = attributeCases.map(({ example }) => make(program, plan, always(example)));
  const values = varying(made.map(({ screen, file }) => valuesOn(screen, file)));
  return attributeCases.map(({ name, example }, index) => ({
    ...at(made, index),
    name,
    dice: example,
    expected: attributeFrom(example.d12, example.d4),
    values: at(values, index),
  }));
}

/** The numbers of a trial that are neither the right answer nor a step on the way to it. */
function straysIn({ dice: { d12, d4 }, expected, values }: Trial): number[] {
  const steps = [d12, d4, Math.floor(d12 / d4), expected];
  return values.filter((value) => !steps.includes(value) && Math.abs(value - d12 / d4) > 0.051);
}

/** A line that calls a wrong number strength or skill, where no line gives that attribute the right one. */
function mislabelled(trial: Trial): number | undefined {
  const shown = [...trial.screen.shown, ...trial.file.shown];
  const wrong = attributes.flatMap((attribute) => {
    const labelled = shown.filter((each) => each.attribute === attribute);
    const isRight = shown.some(
      ({ value, attribute: label }) => value === trial.expected && (label ?? attribute) === attribute,
    );
    return isRight ? [] : labelled.filter(({ value }) => straysIn(trial).includes(value));
  });
  return wrong[0]?.value;
}

/** `isTraced` is true if four attributes followed the formula when the dice divided exactly. */
export function judgeFormula(trials: readonly Trial[], isTraced: boolean): Judgement | undefined {
  const rightIn = ({ values, expected }: Trial) => countOf(values, expected);
  const exact = at(trials, 0);
  const fits = (wrongly: Formula) =>
    trials.every(({ dice, screen, file }) =>
      valuesOn(file.shown.length > 0 ? file : screen).some((value) =>
        isClose(value, wrongly(dice.d12, dice.d4)),
      ),
    );
  // A program's working can fit a slip by chance, so the slip that accounts for the most wrong numbers is taken.
  const strayCount = (wrongly: Formula) =>
    trials.filter((trial) =>
      straysIn(trial).some((value) => isClose(value, wrongly(trial.dice.d12, trial.dice.d4))),
    ).length;
  const [slip] = slips
    .filter(([, wrongly]) => fits(wrongly))
    .sort(([, one], [, other]) => strayCount(other) - strayCount(one));
  const isWrong = (trial: Trial) => {
    const isStored =
      countOf(valuesOn(trial.file), trial.expected) >= countOf(valuesOn(exact.file), exact.expected);
    const isShort =
      !isTraced || (rightIn(trial) < rightIn(exact) && !(isStored && trial.file.shown.length > 0));
    const isBareQuotient =
      !isTraced && slip !== undefined && slip[1](trial.dice.d12, trial.dice.d4) !== trial.expected;
    return (isShort && (straysIn(trial).length > 0 || isBareQuotient)) || mislabelled(trial) !== undefined;
  };
  const failing = trials.filter(isWrong).sort((one, other) => one.dice.d12 - other.dice.d12);
  // If some attributes were not found, an unexpected number may be only a total. It is then wrong only if it is labelled
  // as an attribute, or matches a known slip.
  const isTold = (trial: Trial) =>
    isTraced || rightIn(exact) === 0 || slip !== undefined || mislabelled(trial) !== undefined;
  const smallest = failing.find(isTold);
  if (!smallest) {
    const allRight = trials.every((trial) => rightIn(trial) > 0 && rightIn(trial) >= rightIn(exact));
    return allRight && failing.length === 0
      ? {
          verdict: 'pass',
          got: `All ${trials.length} cases were right.`,
          transcript: transcriptOf(exact.run),
        }
      : undefined;
  }
  const { d12, d4 } = smallest.dice;
  const got = slip?.[1](d12, d4) ?? mislabelled(smallest) ?? straysIn(smallest).at(-1);
  const isPartial = trials.every((trial) => rightIn(trial) > 0);
  return {
    verdict: 'fail',
    case: `The d12 shows ${d12} and the d4 shows ${d4}: ${smallest.name}`,
    expected: String(smallest.expected),
    got: String(Number(got?.toFixed(3))),
    slip: `${slip?.[0] ?? 'An attribute is not 10 + d12 ÷ d4, rounded down.'}${isPartial ? ' Some of the values are right.' : ''}`,
    transcript: transcriptOf(smallest.run),
  };
}

/** Judges a throw that changes a stored number in some other way than the formula. It may be for an extra attribute. */
export function judgeUntraced(
  { follows, file, dice, value, run }: ChangedThrow,
  plain: CharactersRun,
): Judgement | undefined {
  const changed = file.shown.filter(
    (each) => valueAt(plain.file.shown, each.key) !== each.value && each.value !== dice.d12,
  );
  if (follows || changed.length === 0) return undefined;
  const hasNoSpare = throwsIn(run.steps).filter(({ sides }) => sides === 12).length === valuesWanted;
  const labelled = changed.find(({ attribute }) => attribute) ?? (hasNoSpare ? changed.at(-1) : undefined);
  const transcript = transcriptOf(run);
  if (labelled) {
    return {
      verdict: 'fail',
      case: `The d12 shows ${dice.d12} and the d4 shows ${dice.d4}`,
      expected: String(value),
      got: labelled.text,
      slip: `A stored ${labelled.attribute ?? 'attribute'} is not 10 + d12 ÷ d4, rounded down.`,
      transcript,
    };
  }
  return changed.some(({ label }) => /[a-z]{2}/.test(label))
    ? undefined
    : unsure(
        'A stored value does not follow the formula, and it is not clear which attribute it is.',
        transcript,
      );
}
