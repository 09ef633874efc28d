import { attributeFrom, baseAttribute } from '../../../../machines/characters/rules.ts';
import { at, countOf } from '../../../../machines/lists.ts';
import { type Clue, firstOf } from '../../runs/evidence/lines.ts';
import { idleLine } from '../../runs/evidence/tests.ts';
import { reuserOfThrow } from '../../runs/evidence/throws.ts';
import { makerOf } from '../../runs/evidence/values.ts';
import { localChangeSlip } from '../../runs/idle-runs.ts';
import type { Program } from '../../runs/program.ts';
import { fail, type Judgement, pass, unsure } from '../../runs/result.ts';
import { valueAt } from '../ocr/reading.ts';
import { type CaseRun, fits, type Slot, slotsOn } from './cases.ts';
import { type ChangedThrow, type CharactersRun, type Page, pairsThrown, valuesWanted } from './making.ts';
import { type Formula, slips } from './slips.ts';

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
const hasWord = (label: string) => /[a-z]{2}/.test(label);
const attributeNames = /str|sk|attr|stat/;

const unclearValue = (run: CaseRun['run']) =>
  unsure(
    'A number does not follow the formula, and it is not clear whether it is a strength or a skill.',
    run,
  );

const isConstant = ({ values }: Slot) => new Set(values.filter((value) => value !== undefined)).size <= 1;
const missesOf = ({ values }: Slot, cases: readonly CaseRun[]) =>
  cases.filter(({ expected }, index) => (values[index] ?? expected) !== expected);

/** Whether a number is right in half the cases, or matches a known wrong formula. */
const isNearMiss = (slot: Slot, cases: readonly CaseRun[]) =>
  missesOf(slot, cases).length <= cases.length / 2 || slips.some(([, slip]) => fits(slot, slip, cases));

/** Sorts the numbers on the screen or in the file by how they follow the dice. */
function readPage(cases: readonly CaseRun[], page: Page) {
  const slots = slotsOn(cases, page).filter(
    (slot) => !interim.test(slot.label) || fits(slot, attributeFrom, cases),
  );
  const isStep = (slot: Slot) => working.some((step) => fits(slot, step, cases));
  // A "total" is the attribute itself if there is nothing else but the working.
  const plain = slots.filter(({ label }) => !statistic.test(label));
  const meant = plain.some((slot) => !isConstant(slot) && !isStep(slot)) ? plain : slots;
  const right = meant.filter((slot) => fits(slot, attributeFrom, cases));
  const rest = meant.filter((slot) => missesOf(slot, cases).length > 0);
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
function wrongSlots(cases: readonly CaseRun[], screen: Reading, file: Reading, needed: number): Slot[] {
  const byMisses = (slots: Slot[]) =>
    slots.sort((one, other) => missesOf(one, cases).length - missesOf(other, cases).length);
  const isShort = Math.max(screen.right.length, file.right.length) < needed;
  const isDie = (slot: Slot) => working.slice(0, 2).some((step) => fits(slot, step, cases));
  const isNeverRight = ({ attribute }: Slot) =>
    attribute &&
    [...screen.right, ...file.right].every((slot) => (slot.attribute ?? attribute) !== attribute);
  return [
    ...byMisses(misnamedOn(file, needed)),
    ...byMisses(misnamedOn(screen, needed).filter((slot) => isShort || isNearMiss(slot, cases))),
    ...byMisses(standIns(file.strays, file, needed)),
    ...(isShort ? standIns(file.steps, file, needed).filter((slot) => !isDie(slot)) : []),
    ...(isShort ? byMisses(standIns(screen.strays, screen, needed)) : []),
    ...(isShort ? file.constants.filter(isNeverRight) : []),
  ];
}

const clueTo =
  ({ d12, d4 }: CaseRun['dice'], got: number): Clue =>
  (lines) =>
    makerOf(lines, {
      got,
      wanted: attributeFrom(d12, d4),
      working: [baseAttribute, ...working.slice(0, 4).map((step) => step(d12, d4))],
      part: { got: got - baseAttribute, wanted: Math.floor(d12 / d4) },
    });

interface FormulaVerdict {
  readonly judgement: Judgement | undefined;
  /** The wrong formula that the program follows, if it is a known one. */
  readonly slip?: Formula;
}

function judgeWrong(program: Program, cases: readonly CaseRun[], slot: Slot, isPartial: boolean) {
  const [hint, slip] = slips.find(([, wrongly]) => fits(slot, wrongly, cases)) ?? [];
  const misses = missesOf(slot, cases).sort((one, other) => one.dice.d12 - other.dice.d12);
  const smallest = at(misses, 0);
  const { dice, expected, run } = smallest;
  const got = Number(slot.values[cases.indexOf(smallest)]?.toFixed(3));
  const subject = `A ${slot.attribute ?? 'strength or skill'}`;
  const plainHint = isConstant(slot)
    ? `${subject} is stored as ${got} whatever the dice show.${localChangeSlip(program, attributeNames)}`
    : `${subject} is not always 10 + d12 ÷ d4, rounded down.`;
  const words = `${isPartial ? 'Some of the values are right, but not all. ' : ''}${hint ?? plainHint}`;
  const judgement = fail(String(got), words, run, {
    case: `The d12 shows ${dice.d12} and the d4 shows ${dice.d4}`,
    expected: String(expected),
    clue: firstOf(idleLine, clueTo(dice, got)),
  });
  return { judgement, slip };
}

export function judgeFormula(program: Program, cases: readonly CaseRun[]): FormulaVerdict {
  const [screen, file] = [readPage(cases, 'screen'), readPage(cases, 'file')];
  const first = at(cases, 0);
  const pairs = pairsThrown(first);
  const needed = Math.min(pairs, valuesWanted);
  const isAnyRight = screen.right.length + file.right.length > 0;
  const [wrong] = needed > 0 ? wrongSlots(cases, screen, file, needed) : [];
  if (wrong) return judgeWrong(program, cases, wrong, isAnyRight);
  if (!isAnyRight) return { judgement: undefined };

  const isLost = slotsOn(cases, 'file').some(
    ({ values }) => values[0] === first.expected && values.includes(undefined),
  );
  if (isLost) return { judgement: unsure('With some throws, a value was not found in the file.', first.run) };
  // If some dice are not accounted for, an unlabelled number that is close to an attribute may be a wrong attribute.
  const hasStranger = [screen, file].some(
    ({ right, strays }) =>
      right.length < pairs && strays.some((slot) => !hasWord(slot.label) && isNearMiss(slot, cases)),
  );
  const isUnclear = hasStranger || misnamedOn(screen, needed).length > 0;
  return {
    judgement: isUnclear ? unclearValue(first.run) : pass(`All ${cases.length} tests were right.`, first.run),
  };
}

/** Ties each stored value to its own throw, so that a right value that is stored twice cannot cover for a wrong one. */
export function judgeTraced(program: Program, cases: readonly CaseRun[], traces: readonly ChangedThrow[]) {
  const slots = slotsOn(cases, 'file');
  if (traces.some(({ file }) => file.shown.length !== slots.length)) return undefined;
  const owned = traces.map(({ file, value }) =>
    slots.filter((slot, index) => file.shown[index]?.value === value && !isConstant(slot)),
  );
  const isRight = (some: readonly Slot[]) => some.some((slot) => fits(slot, attributeFrom, cases));
  const wrong = owned
    .filter((some) => !isRight(some))
    .flat()
    .find((slot) => missesOf(slot, cases).length > 0);
  return wrong && owned.filter(isRight).length < valuesWanted
    ? judgeWrong(program, cases, wrong, owned.some(isRight)).judgement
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
    (hasNoSpare ? changed.find(({ label }) => !hasWord(label)) : undefined);
  if (!labelled) return changed.some(({ label }) => hasWord(label)) ? undefined : unclearValue(run);
  return fail(
    labelled.text,
    `A stored ${labelled.attribute ?? 'value'} is not 10 + d12 ÷ d4, rounded down.`,
    run,
    {
      case: `One d12 shows ${dice.d12}, the others show 4, and each d4 shows ${dice.d4}`,
      expected: String(value),
      clue: reuserOfThrow,
    },
  );
}
