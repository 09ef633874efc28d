import { attributeFrom, baseAttribute } from '../../../../machines/characters/rules.ts';
import { at, countOf } from '../../../../machines/lists.ts';
import { firstOf } from '../../runs/evidence/lines.ts';
import { idleLine } from '../../runs/evidence/tests.ts';
import { reuserOfThrow } from '../../runs/evidence/throws.ts';
import { makerOf } from '../../runs/evidence/values.ts';
import { localChangeSlip } from '../../runs/idle-runs.ts';
import type { Program } from '../../runs/program.ts';
import { type Judgement, unsure } from '../../runs/result.ts';
import { valueAt } from '../ocr/reading.ts';
import { type ChangedThrow, type CharactersRun, type Page, pairsThrown, valuesWanted } from './making.ts';
import { type Formula, slips } from './slips.ts';
import { fits, type Slot, slotsOn, type Trial } from './trials.ts';

/** The steps on the way to an attribute, which a program is free to show. */
const working: readonly Formula[] = [
  (d12) => d12,
  (_, d4) => d4,
  (d12, d4) => d12 / d4,
  (d12, d4) => Math.floor(d12 / d4),
  (d12, d4) => d12 % d4,
];
const statistic =
  /(?<!(?:strength|skill) )total(?! s[tk])|\bsum\b|rating|average|combined|difference|modifier|best|highest/;
const interim = /before|unrounded|exact|\braw\b/;
const attributeNames = /str|sk|attr|stat/;

const isConstant = ({ values }: Slot) => new Set(values.filter((value) => value !== undefined)).size <= 1;
const missesOf = ({ values }: Slot, trials: readonly Trial[]) =>
  trials.filter(({ expected }, index) => (values[index] ?? expected) !== expected);

/** Whether a number is right in half the cases, or matches a known wrong formula. */
const isNearMiss = (slot: Slot, trials: readonly Trial[]) =>
  missesOf(slot, trials).length <= trials.length / 2 || slips.some(([, slip]) => fits(slot, slip, trials));

/** Sorts the numbers on the screen or in the file by how they follow the dice. */
function readPage(trials: readonly Trial[], page: Page) {
  const slots = slotsOn(trials, page).filter(
    (slot) => !interim.test(slot.label) || fits(slot, attributeFrom, trials),
  );
  const isStep = (slot: Slot) => working.some((step) => fits(slot, step, trials));
  // A "total" is the attribute itself if there is nothing else but the working.
  const plain = slots.filter(({ label }) => !statistic.test(label));
  const meant = plain.some((slot) => !isConstant(slot) && !isStep(slot)) ? plain : slots;
  const right = meant.filter((slot) => fits(slot, attributeFrom, trials));
  const rest = meant.filter((slot) => missesOf(slot, trials).length > 0);
  const moving = rest.filter((slot) => !isConstant(slot));
  const steps = moving.filter(isStep);
  const strays = moving.filter((slot) => !steps.includes(slot));
  return { right, steps, strays, constants: rest.filter(isConstant) };
}
type Reading = ReturnType<typeof readPage>;

/** A number that the program calls strength or skill is wrong, unless the right value has that name too. */
const misnamedOn = ({ right, strays }: Reading, needed: number) =>
  strays.filter(({ attribute }) => {
    const names = right.flatMap((slot) => slot.attribute ?? []);
    return attribute && countOf(names, attribute) < needed / 2 && (names.length > 0 || right.length < needed);
  });

/** If right values are missing from the output, finds other numbers that appear as often as the missing ones should. */
const standIns = (slots: readonly Slot[], { right }: Reading, needed: number) =>
  slots.filter(({ values }) => {
    const alike = slots.filter((other) => other.values.join() === values.join());
    return right.length === 0 || right.length + alike.length <= needed;
  });

/** The numbers that are meant as attributes and are wrong, the most certain first. */
function wrongSlots(trials: readonly Trial[], screen: Reading, file: Reading, needed: number): Slot[] {
  const byMisses = (slots: Slot[]) =>
    slots.sort((one, other) => missesOf(one, trials).length - missesOf(other, trials).length);
  const isShort = Math.max(screen.right.length, file.right.length) < needed;
  const isDie = (slot: Slot) => working.slice(0, 2).some((step) => fits(slot, step, trials));
  const isNeverRight = ({ attribute }: Slot) =>
    attribute &&
    [...screen.right, ...file.right].every((slot) => (slot.attribute ?? attribute) !== attribute);
  return [
    ...byMisses(misnamedOn(file, needed)),
    ...byMisses(misnamedOn(screen, needed).filter((slot) => isShort || isNearMiss(slot, trials))),
    ...byMisses(standIns(file.strays, file, needed)),
    ...(isShort ? standIns(file.steps, file, needed).filter((slot) => !isDie(slot)) : []),
    ...(isShort ? byMisses(standIns(screen.strays, screen, needed)) : []),
    ...(isShort ? file.constants.filter(isNeverRight) : []),
  ];
}

const clueTo = ({ d12, d4 }: Trial['dice'], got: number) =>
  makerOf({
    got,
    wanted: attributeFrom(d12, d4),
    working: [baseAttribute, ...working.slice(0, 4).map((step) => step(d12, d4))],
    part: { got: got - baseAttribute, wanted: Math.floor(d12 / d4) },
  });

export interface FormulaVerdict {
  readonly judgement: Judgement | undefined;
  /** The wrong formula that the program follows, if it is a known one. */
  readonly slip?: Formula;
}

function judgeWrong(
  program: Program,
  trials: readonly Trial[],
  slot: Slot,
  isPartial: boolean,
): FormulaVerdict {
  const [hint, slip] = slips.find(([, wrongly]) => fits(slot, wrongly, trials)) ?? [];
  const smallest = at(
    missesOf(slot, trials).sort((one, other) => one.dice.d12 - other.dice.d12),
    0,
  );
  const got = Number(slot.values[trials.indexOf(smallest)]?.toFixed(3));
  const subject = slot.attribute ? `A ${slot.attribute}` : 'An attribute';
  const plainHint = isConstant(slot)
    ? `${subject} is stored as ${got} whatever the dice show.${localChangeSlip(program, attributeNames)}`
    : `${subject} is not always 10 + d12 ÷ d4, rounded down.`;
  const judgement: Judgement = {
    verdict: 'fail',
    case: `The d12 shows ${smallest.dice.d12} and the d4 shows ${smallest.dice.d4}: ${smallest.name}`,
    expected: String(smallest.expected),
    got: String(got),
    clue: firstOf(idleLine, clueTo(smallest.dice, got)),
    slip: `${isPartial ? 'Some of the values are right, but not all. ' : ''}${hint ?? plainHint}`,
    run: smallest.run,
  };
  return { judgement, slip };
}

export function judgeFormula(program: Program, trials: readonly Trial[]): FormulaVerdict {
  const [screen, file] = [readPage(trials, 'screen'), readPage(trials, 'file')];
  const first = at(trials, 0);
  const pairs = pairsThrown(first);
  const needed = Math.min(pairs, valuesWanted);
  const isAnyRight = screen.right.length + file.right.length > 0;
  const [wrong] = needed > 0 ? wrongSlots(trials, screen, file, needed) : [];
  if (wrong) return judgeWrong(program, trials, wrong, isAnyRight);
  if (!isAnyRight) return { judgement: undefined };

  const isLost = slotsOn(trials, 'file').some(
    ({ values }) => values[0] === first.expected && values.includes(undefined),
  );
  if (isLost) return { judgement: unsure('In one case, an attribute was not found in the file.', first.run) };
  // If some dice are not accounted for, an unlabelled number that is close to an attribute may be a wrong attribute.
  const hasStranger = [screen, file].some(
    ({ right, strays }) =>
      right.length < pairs && strays.some((slot) => !/[a-z]{2}/.test(slot.label) && isNearMiss(slot, trials)),
  );
  return {
    judgement:
      hasStranger || misnamedOn(screen, needed).length > 0
        ? unsure('A value does not follow the formula, and it is not clear which attribute it is.', first.run)
        : { verdict: 'pass', got: `All ${trials.length} cases were right.`, run: first.run },
  };
}

/** Ties each stored value to its own throw, so that a right value that is stored twice cannot cover for a wrong one. */
export function judgeTraced(
  program: Program,
  trials: readonly Trial[],
  traces: readonly ChangedThrow[],
): Judgement | undefined {
  const slots = slotsOn(trials, 'file');
  if (traces.some(({ file }) => file.shown.length !== slots.length)) return undefined;
  const owned = traces.map(({ file, value }) =>
    slots.filter((slot, index) => file.shown[index]?.value === value && !isConstant(slot)),
  );
  const isRight = (some: readonly Slot[]) => some.some((slot) => fits(slot, attributeFrom, trials));
  const wrong = owned
    .filter((some) => !isRight(some))
    .flat()
    .find((slot) => missesOf(slot, trials).length > 0);
  return wrong && owned.filter(isRight).length < valuesWanted
    ? judgeWrong(program, trials, wrong, owned.some(isRight)).judgement
    : undefined;
}

/** Judges a throw that changes a stored number in some other way than the formula. It may be for an extra attribute. */
export function judgeUntraced(trace: ChangedThrow, plain: CharactersRun): Judgement | undefined {
  const { follows, file, dice, value, run } = trace;
  const changed = file.shown.filter(
    (each) =>
      valueAt(plain.file.shown, each.key) !== each.value &&
      each.value !== dice.d12 &&
      !statistic.test(each.label),
  );
  if (follows || changed.length === 0) return undefined;
  const hasNoSpare = pairsThrown(trace) === valuesWanted;
  const labelled =
    changed.find(({ attribute }) => attribute) ??
    (hasNoSpare ? changed.find(({ label }) => !/[a-z]{2}/.test(label)) : undefined);
  if (labelled) {
    return {
      verdict: 'fail',
      case: `One d12 shows ${dice.d12}, the others show 4, and each d4 shows ${dice.d4}`,
      expected: String(value),
      got: labelled.text,
      clue: reuserOfThrow,
      slip: `A stored ${labelled.attribute ?? 'attribute'} is not 10 + d12 ÷ d4, rounded down.`,
      run,
    };
  }
  return changed.some(({ label }) => /[a-z]{2}/.test(label))
    ? undefined
    : unsure('A stored value does not follow the formula, and it is not clear which attribute it is.', run);
}
