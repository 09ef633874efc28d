import { type Encounter, nextModifiers, swingOf } from '../../../machines/encounter/rules.ts';
import { changeStep, differenceIn, differenceStep, modifierStep } from '../../../machines/encounter/steps.ts';
import { at, bothSides, sum } from '../../../machines/lists.ts';
import { attributes } from '../../../machines/roster/character.ts';
import { adjustmentInWords, inBrief, type Step } from '../../../machines/sums.ts';
import { useSize } from '../../components/size.ts';
import { type Cell, headings, Table, toned } from '../../components/table.tsx';
import { sideTones } from '../../components/text.tsx';
import { widest } from '../../drawing/columns.ts';
import { cutName } from '../../drawing/fit.ts';
import { isTall } from '../../screens/game/dice-panel.tsx';

const asItIs = (text: string | number): Step => ({ sum: `${text}`, adjustments: [] });
const leastLabelWidth = 'Modifier'.length;
const gap = 2;
/** Columns are at least this wide, so that they do not shift from round to round. */
const usualWidth = 13;

/** Sudden death's adjustment overrules the rounding before it, so that rounding is left out when room is short. */
const withLastAdjustment = (step: Step): Step => ({ ...step, adjustments: step.adjustments.slice(-1) });

/** The working shows the current or last round's arithmetic, with a column of steps for each attribute. */
export function Working(encounter: Encounter) {
  const size = useSize();
  const { fighters, rounds, firstThrow } = encounter;
  const round = firstThrow === undefined ? rounds.last : undefined;
  const before = round?.before ?? fighters;
  const modifiers = round?.modifiers ?? nextModifiers(encounter);
  const hasChanged = round !== undefined && swingOf(...round.throws) !== 0;

  const worked = attributes.map((each) => [
    asItIs(differenceStep(before, each)),
    modifierStep(before, each, modifiers),
    ...bothSides.map((side) => (hasChanged ? changeStep(round, side, each) : asItIs(before[side][each]))),
  ]);
  // Real dice can drive the attributes so high that only the results fit, without their sums.
  const results = attributes.map((each) =>
    [differenceIn(before, each), modifiers[each], ...fighters.map((fighter) => fighter[each])].map(asItIs),
  );
  const cellOf = (step: Step) => (isTall(size) ? step.sum : inBrief(step));
  const roomBeside = (columns: Step[][]) =>
    size.width - sum(columns.map((steps) => Math.max(usualWidth, widest(steps.map(cellOf))) + gap));
  const shortened = worked.map((steps) => steps.map(withLastAdjustment));
  const columns = [worked, shortened].find((each) => roomBeside(each) >= leastLabelWidth) ?? results;
  const labelWidth = roomBeside(columns);

  const labels: Cell[] = [
    labelWidth < 'Difference'.length ? 'Diff.' : 'Difference',
    'Modifier',
    ...bothSides.map((side) => toned(sideTones[side], cutName(before[side].name, labelWidth))),
  ];
  const rows = labels.flatMap((label, row) => {
    const steps = columns.map((column) => at(column, row));
    // In a tall window the adjustments go under the sums.
    const under = steps.map((step) => withLastAdjustment(step).adjustments.map(adjustmentInWords).join());
    const hasUnder = isTall(size) && (label === 'Modifier' || under.some(Boolean));
    return [[label, ...steps.map(cellOf)], ...(hasUnder ? [['', ...under]] : [])];
  });
  return (
    <Table
      rows={[headings('', 'Strength'.padEnd(usualWidth), 'Skill'.padEnd(usualWidth)), ...rows]}
      align="lll"
    />
  );
}
